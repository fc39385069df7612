//! A desktop's screen reader, through AccessKit. Until one is running, this does nothing.
//!
//! Each answer to a press is a new node that takes the focus, which every reader speaks at once and shows in braille.
//! News goes to a live region, which waits its turn.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use accesskit_winit::Adapter;
use egui::accesskit::{
    Action, ActionHandler, ActionRequest, ActivationHandler, DeactivationHandler, Live, Node, NodeId, Rect, Role,
    TreeId, TreeInfo, TreeUpdate,
};
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use super::{ReaderButton, Spoken};

const ROOT: NodeId = NodeId(0);
/// A button's id is its place plus one. What is spoken is numbered on from here.
const FIRST_SPOKEN: u64 = 1 << 32;

/// What the reader has asked for, from a thread of its own.
#[derive(Default)]
struct Requests {
    is_listening: bool,
    pressed: Option<NodeId>,
}

#[derive(Clone, Default)]
struct Handler(Arc<Mutex<Requests>>);

impl Handler {
    fn requests(&self) -> MutexGuard<'_, Requests> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl ActivationHandler for Handler {
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        self.requests().is_listening = true;
        Some(Tree::default().update([0.0; 2]))
    }
}

impl DeactivationHandler for Handler {
    fn deactivate_accessibility(&mut self) {
        self.requests().is_listening = false;
    }
}

impl ActionHandler for Handler {
    fn do_action(&mut self, request: ActionRequest) {
        if request.action == Action::Click {
            self.requests().pressed = Some(request.target_node);
        }
    }
}

#[derive(Default)]
struct Tree {
    buttons: Vec<ReaderButton>,
    /// The last of each. A fresh id makes a reader say the same words again.
    answer: Option<(NodeId, Spoken)>,
    news: Option<(NodeId, Spoken)>,
    times_spoken: u64,
}

impl Tree {
    fn say(&mut self, spoken: Spoken) {
        self.times_spoken += 1;
        let last = if spoken.interrupts { &mut self.answer } else { &mut self.news };
        *last = Some((NodeId(FIRST_SPOKEN + self.times_spoken), spoken));
    }

    fn button_of(&self, node: NodeId) -> Option<usize> {
        match &self.answer {
            Some((id, answer)) if *id == node => answer.button,
            _ => usize::try_from(node.0).ok()?.checked_sub(1).filter(|place| *place < self.buttons.len()),
        }
    }

    fn update(&self, [width, height]: [f64; 2]) -> TreeUpdate {
        let node = |role: Role, words: &str, button: Option<&ReaderButton>| {
            let mut node = Node::new(role);
            if role == Role::Label {
                node.set_value(words)
            } else {
                node.set_label(words)
            }
            if let Some([left, top, right, bottom]) = button.map(|button| button.area.map(f64::from)) {
                node.set_bounds(Rect::new(left * width, top * height, right * width, bottom * height));
                node.add_action(Action::Click);
            }
            node
        };
        let mut nodes = Vec::new();
        if let Some((id, answer)) = &self.answer {
            let button = answer.button.and_then(|place| self.buttons.get(place));
            let mut answer = node(if button.is_some() { Role::ListItem } else { Role::Label }, &answer.text, button);
            answer.add_action(Action::Focus);
            nodes.push((*id, answer));
        }
        if let Some((id, news)) = &self.news {
            let mut news = node(Role::Label, &news.text, None);
            news.set_live(Live::Polite);
            nodes.push((*id, news));
        }
        let buttons = (1..).zip(&self.buttons);
        nodes.extend(buttons.map(|(id, button)| (NodeId(id), node(Role::Button, &button.name, Some(button)))));
        let mut root = node(Role::Window, "Ashen Delve", None);
        root.set_children(Vec::from_iter(nodes.iter().map(|(id, _)| *id)));
        nodes.push((ROOT, root));
        let focus = self.answer.as_ref().map_or(ROOT, |(id, _)| *id);
        TreeUpdate { nodes, tree: Some(TreeInfo::new(ROOT)), tree_id: TreeId::ROOT, focus }
    }
}

pub struct ScreenReader {
    adapter: Adapter,
    handler: Handler,
    tree: Tree,
}

impl ScreenReader {
    /// AccessKit must meet a window before it is first shown, so this is what shows it.
    pub fn attach(event_loop: &ActiveEventLoop, window: &Window) -> Self {
        let handler = Handler::default();
        let adapter =
            Adapter::with_direct_handlers(event_loop, window, handler.clone(), handler.clone(), handler.clone());
        window.set_visible(true);
        Self { adapter, handler, tree: Tree::default() }
    }

    pub fn note_event(&mut self, window: &Window, event: &WindowEvent) {
        self.adapter.process_event(window, event);
    }

    pub fn is_listening(&self) -> bool {
        self.handler.requests().is_listening
    }

    pub fn wants_buttons(&self) -> bool {
        self.is_listening()
    }

    /// By its place among the buttons last presented.
    pub fn take_press(&mut self) -> Option<usize> {
        let pressed = self.handler.requests().pressed.take();
        self.tree.button_of(pressed?)
    }

    pub fn present(&mut self, window: &Window, spoken: Option<Spoken>, buttons: &[ReaderButton]) {
        self.tree.buttons = buttons.to_vec();
        spoken.into_iter().for_each(|spoken| self.tree.say(spoken));
        self.adapter.update_if_active(|| self.tree.update(window.inner_size().into()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spoken(text: &str, interrupts: bool, button: Option<usize>) -> Spoken {
        Spoken { text: text.into(), interrupts, button }
    }

    #[test]
    fn an_answer_takes_the_focus_and_news_is_live_and_each_is_new_every_time() {
        let button = |name: &str| ReaderButton { name: name.into(), area: [0.25, 0.5, 0.75, 1.0] };
        let mut tree = Tree { buttons: vec![button("Resume"), button("Options")], ..Tree::default() };
        tree.say(spoken("Options. 2 of 2.", true, Some(1)));
        tree.say(spoken("Saved.", false, None));
        let update = tree.update([800.0, 600.0]);
        let find = |id: NodeId| &update.nodes.iter().find(|(its, _)| *its == id).unwrap().1;
        let children = Vec::from_iter(find(ROOT).children().iter().map(|id| find(*id)));
        let words = Vec::from_iter(children.iter().map(|node| node.label().or(node.value()).unwrap()));
        assert_eq!((words, update.nodes.len()), (vec!["Options. 2 of 2.", "Saved.", "Resume", "Options"], 5));
        assert_eq!((find(update.focus), children[1].live()), (children[0], Some(Live::Polite)));
        assert_eq!(children[2].bounds(), Some(Rect::new(200.0, 300.0, 600.0, 600.0)));
        assert!(children[2].supports_action(Action::Click));
        let pressed = [update.focus, NodeId(1), NodeId(3), ROOT].map(|node| tree.button_of(node));
        assert_eq!(pressed, [Some(1), Some(0), None, None]);

        tree.say(spoken("Options. 2 of 2.", true, Some(1)));
        assert_ne!(tree.update([800.0, 600.0]).focus, update.focus);
    }

    #[test]
    fn nobody_listens_until_a_reader_asks_for_the_tree() {
        let mut handler = Handler::default();
        assert!(!handler.requests().is_listening);
        assert_eq!(handler.request_initial_tree().unwrap().focus, ROOT);
        assert!(handler.requests().is_listening);
        handler.deactivate_accessibility();
        assert!(!handler.requests().is_listening);
    }
}
