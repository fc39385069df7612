use crate::model::{Role, Roles};

/// The idle, run, attack and death among these names; "" where there is none.
fn found(names: &str) -> [&str; 4] {
    let names: Vec<&str> = names.split(',').collect();
    let roles = Roles::find(names.iter().copied());
    [Role::Idle, Role::Run, Role::Attack, Role::Death].map(|role| roles.clip(role).map_or("", |clip| names[clip]))
}

#[test]
fn clips_are_found_in_any_case_and_under_any_prefix() {
    assert_eq!(
        found("Armature|Run,Armature|IDLE,rig_attack01,HeroDeath"),
        ["Armature|IDLE", "Armature|Run", "rig_attack01", "HeroDeath"]
    );
    assert_eq!(found("RunRig|Idle,RunRig|walk"), ["RunRig|Idle", "RunRig|walk", "", ""]);
}

#[test]
fn a_name_that_only_mentions_a_role_is_not_it() {
    assert_eq!(found("Idle_Attacking,Jump_Idle,Idle,Run_Holding,Run,Bow_Shoot,Punch"), ["Idle", "Run", "Punch", ""]);
    assert_eq!(found("Idle_Attacking,Grunt,Studies"), ["Idle_Attacking", "", "", ""]);
}

#[test]
fn the_plainest_of_several_is_chosen() {
    let names = "2H_Melee_Idle,Block_Attack,1H_Melee_Attack_Chop,1H_Melee_Attack_Slice_Horizontal,Death_A_Pose,Death_A,Idle,\
                 Running_Strafe_Left,Walking_A,Running_A,Running_B";
    assert_eq!(found(names), ["Idle", "Running_A", "1H_Melee_Attack_Slice_Horizontal", "Death_A"]);
}

#[test]
fn a_lone_unnamed_clip_plays_as_the_idle() {
    assert_eq!(found("Take 001"), ["Take 001", "", "", ""]);
}

#[test]
fn the_idle_is_not_a_corpse_a_guard_or_a_run_and_a_shared_prefix_spoils_nothing() {
    assert_eq!(found("Dead_Idle,Idle_Attacking,Idle_Loop")[0], "Idle_Loop");
    assert_eq!(found("Standing Run Forward"), ["", "Standing Run Forward", "", ""]);
    assert_eq!(found("Block_Idle,Block_Attack"), ["Block_Idle", "", "Block_Attack", ""]);
}

#[test]
fn inflections_and_more_words_are_matched() {
    assert_eq!(found("Idling,Sprinting,shooting,Dies"), ["Idling", "Sprinting", "shooting", "Dies"]);
    assert_eq!(found("IDLELOOP,Flies,Smash,Killed"), ["IDLELOOP", "Flies", "Smash", "Killed"]);
    assert_eq!(found("Breathing,Trotting,Stabbed,Fainting"), ["Breathing", "Trotting", "Stabbed", "Fainting"]);
    assert_eq!(
        found("Standing Melee Attack,Standing React Death"),
        ["", "", "Standing Melee Attack", "Standing React Death"]
    );
}
