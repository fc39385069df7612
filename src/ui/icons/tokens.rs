//! The shapes of the icons that the Sorrow's boons, keepsakes, signs and Burdens share.

use super::sketch::Paint::*;
use super::sketch::Part::{self, *};

pub const MIRROR: &[Part] = &[Tilted(20, &[
    Line(&[0, 40, 0, 108], 20, Gold),
    Oval([0, -28, 62, 76], Gold),
    Oval([0, -28, 50, 64], Dark),
    Oval([0, -28, 45, 59], Ice),
    Line(&[-28, -24, 6, -66], 11, Shine),
    Line(&[-16, 4, 26, -46], 6, Shine),
])];
pub const MASK: &[Part] = &[
    Round(&[-85, -100, 85, -100, 88, 20, 30, 105, -30, 105, -88, 20], Bone),
    Mirrored(&[Round(&[10, -16, 22, -52, 72, -30, 56, -4], Dark)]),
    Line(&[42, -8, 42, 28], 8, Ice),
    Curve(&[-30, 60, 0, 32, 30, 60], 12, Dark),
];
pub const FOG: &[Part] = &[
    Oval([-50, -24, 42, 33], Steel),
    Oval([0, -44, 50, 48], Steel),
    Oval([52, -22, 40, 31], Steel),
    Fill(&[-50, -30, 52, -30, 52, 9, -50, 9], Steel),
    Line(&[-95, 34, 55, 34], 14, Steel),
    Line(&[-55, 61, 95, 61], 14, Ice),
    Line(&[-75, 88, 20, 88], 14, Ice),
];
pub const FLAME: &[Part] = &[
    Round(&[14, -112, 14, -112, 85, 20, 62, 100, -62, 100, -70, 20], Fire),
    Round(&[-66, -58, -66, -58, 0, 10, -25, 90, -88, 55], Fire),
    Round(&[2, -20, 2, -20, 44, 50, 28, 92, -28, 92, -42, 50], Glow),
];
pub const FIREBALL: &[Part] = &[Tilted(45, &[
    Fill(&[0, -127, 42, 30, -42, 30], Fire),
    Mirrored(&[Fill(&[48, -78, 56, 44, 8, 20], Fire)]),
    Oval([0, 44, 56, 56], Fire),
    Fill(&[0, -45, 24, 36, -24, 36], Glow),
    Oval([0, 48, 34, 34], Glow),
])];
pub const FIST: &[Part] = &[
    Fill(&[-42, 55, 42, 55, 48, 102, -48, 102], Wood),
    Round(&[-78, -50, 78, -50, 80, 40, 45, 72, -45, 72, -80, 40], Bone),
    Mirrored(&[Oval([57, -38, 20, 42], Bone), Oval([19, -48, 21, 46], Bone), Line(&[39, -66, 39, -6], 6, Dark)]),
    Line(&[0, -76, 0, -6], 6, Dark),
    Curve(&[-78, 0, 22, -4, 22, 32, -30, 34], 7, Dark),
];
pub const COIN: &[Part] = &[
    Oval([5, 6, 90, 90], Wood),
    Oval([-3, -3, 88, 88], Gold),
    Hoop([-3, -3, 66, 66], 7, Shade),
    Fill(&[-3, -48, 28, -3, -3, 42, -34, -3], Glow),
    Fill(&[-3, -48, 28, -3, -3, 42], Shade),
];
pub const SCALES: &[Part] = &[
    Line(&[0, -85, 0, 85], 14, Gold),
    Curve(&[-74, -52, 0, -74, 74, -52], 13, Gold),
    Fill(&[-18, 74, 18, 74, 48, 98, -48, 98], Gold),
    Oval([0, -86, 15, 15], Glow),
    Mirrored(&[Line(&[38, 22, 68, -52, 98, 22], 6, Bone), Fill(&[30, 20, 106, 20, 92, 44, 68, 53, 44, 44], Glow)]),
];
pub const SCROLL: &[Part] = &[
    Fill(&[-60, -75, 60, -75, 60, 75, -60, 75], Bone),
    Line(&[-80, -80, 80, -80], 26, Wood),
    Line(&[-80, 80, 80, 80], 26, Wood),
    Line(&[-40, -42, 40, -42], 8, Dark),
    Line(&[-40, -14, 40, -14], 8, Dark),
    Line(&[-40, 14, 0, 14], 8, Dark),
    Oval([28, 36, 21, 21], Rose),
];
pub const PURSE: &[Part] = &[
    Fill(&[-52, -95, 52, -95, 20, -38, -20, -38], Wood),
    Round(&[-35, -48, 35, -48, 105, 45, 68, 100, -68, 100, -105, 45], Wood),
    Line(&[-36, -44, 36, -44], 15, Glow),
    Oval([0, 34, 40, 40], Dark),
    Oval([0, 34, 32, 32], Glow),
];
pub const GAVEL: &[Part] = &[
    Line(&[-98, 88, 0, 88], 22, Gold),
    Tilted(-45, &[
        Line(&[0, -30, 0, 120], 20, Wood),
        Fill(&[-58, -78, 58, -78, 58, -20, -58, -20], Wood),
        Mirrored(&[Line(&[54, -86, 54, -12], 24, Glow)]),
    ]),
];
pub const SNOWFLAKE: &[Part] = &[
    Spun(6, &[Line(&[0, 0, 0, -104], 13, Ice), Line(&[-27, -84, 0, -56, 27, -84], 11, Ice)]),
    Oval([0, 0, 20, 20], Steel),
];
pub const ICICLE: &[Part] = &[
    Fill(&[-88, -75, -24, -75, -58, 38], Ice),
    Fill(&[24, -75, 88, -75, 58, 62], Ice),
    Fill(&[-38, -75, 38, -75, 0, 110], Ice),
    Fill(&[0, -75, 38, -75, 0, 110], Shade),
    Round(&[-100, -98, -40, -98, 40, -98, 100, -98, 100, -58, 40, -58, -40, -58, -100, -58], Steel),
];
pub const ANCHOR: &[Part] = &[
    Hoop([0, -80, 19, 19], 12, Steel),
    Line(&[0, -60, 0, 90], 18, Steel),
    Line(&[-44, -36, 44, -36], 15, Steel),
    Curve(&[-80, 22, -62, 90, 62, 90, 80, 22], 17, Steel),
    Mirrored(&[Fill(&[84, -12, 106, 42, 52, 34], Steel)]),
];
pub const MOON: &[Part] = &[
    Taper(&[22, -98, -50, -72, -76, 10, -20, 80, 52, 80, 98, 32], 58, Glow),
    Fill(&[42, -56, 58, -24, 42, 8, 26, -24], Steel),
];
pub const DROP: &[Part] = &[
    Round(&[0, -110, 0, -110, 88, 30, 52, 102, -52, 102, -88, 30], Ice),
    Curve(&[-42, 18, -44, 58, -10, 72], 11, Shine),
];
pub const STAR: &[Part] = &[
    Oval([0, 0, 34, 34], Glow),
    Spun(5, &[Fill(&[0, -106, 26, -35, 0, 0, -26, -35], Glow), Fill(&[0, -106, 26, -35, 0, 0], Shade)]),
];
pub const RANK_UP: &[Part] = &[
    Line(&[-66, -14, 0, -74, 66, -14], 27, Glow),
    Line(&[-66, 38, 0, -22, 66, 38], 24, Gold),
    Line(&[-66, 88, 0, 28, 66, 88], 20, Fire),
];
pub const LOCKET: &[Part] = &[
    Curve(&[-60, -104, -40, -50, 0, -32, 40, -50, 60, -104], 8, Bone),
    Oval([0, 32, 64, 72], Gold),
    Oval([0, 32, 49, 57], Dark),
    Mirrored(&[Oval([16, 20, 19, 19], Fire)]),
    Fill(&[-32, 29, 32, 29, 0, 66], Fire),
];
pub const SKULL: &[Part] = &[
    Oval([0, -20, 84, 76], Bone),
    Fill(&[-50, 20, 50, 20, 42, 94, -42, 94], Bone),
    Mirrored(&[Oval([36, -8, 24, 26], Dark), Line(&[15, 64, 15, 94], 7, Dark)]),
    Fill(&[0, 18, 13, 46, -13, 46], Dark),
];
pub const BELL: &[Part] = &[
    Hoop([0, -86, 14, 14], 9, Gold),
    Oval([0, 76, 21, 21], Glow),
    Oval([0, -18, 54, 58], Gold),
    Fill(&[-54, -18, 54, -18, 68, 50, -68, 50], Gold),
    Fill(&[-64, 36, 64, 36, 92, 68, -92, 68], Gold),
    Line(&[-64, 38, 64, 38], 7, Shade),
    Curve(&[-34, 16, -34, -40, -8, -54], 9, Shine),
];
pub const FEATHER: &[Part] = &[Tilted(38, &[
    Round(&[0, -127, 0, -127, 50, -55, 42, 30, 0, 72, 0, 72, -42, 30, -50, -55], Steel),
    Mirrored(&[Line(&[0, -22, 40, -54], 5, Shade), Line(&[0, 12, 42, -20], 5, Shade), Line(&[0, 44, 36, 16], 5, Shade)]),
    Line(&[0, -85, 0, 66], 6, Shade),
    Line(&[0, 60, 0, 120], 10, Bone),
])];
pub const CANDLE: &[Part] = &[
    Fill(&[-28, -12, 28, -20, 28, 84, -28, 84], Bone),
    Line(&[-10, -14, -10, 26], 12, Shine),
    Fill(&[-72, 76, 72, 76, 46, 102, -46, 102], Gold),
    Round(&[0, -114, 0, -114, 36, -52, 16, -24, -16, -24, -36, -52], Fire),
    Oval([0, -48, 12, 19], Glow),
];
pub const KEY: &[Part] = &[Tilted(-45, &[
    Hoop([0, -68, 36, 36], 20, Gold),
    Line(&[0, -30, 0, 116], 19, Gold),
    Line(&[0, 102, 44, 102], 19, Gold),
    Line(&[0, 68, 34, 68], 17, Gold),
    Line(&[-20, -14, 20, -14], 11, Glow),
])];
pub const RING: &[Part] = &[
    Hoop([0, 32, 60, 60], 20, Gold),
    Fill(&[-26, -98, 26, -98, 46, -70, 0, -22, -46, -70], Ice),
    Fill(&[-26, -98, 26, -98, 46, -70, -46, -70], Shine),
];
pub const BOOT: &[Part] = &[
    Fill(&[-66, -85, 14, -85, 8, 76, -70, 76], Wood),
    Round(&[-10, 0, -10, 0, 100, 36, 100, 76, 100, 76, -10, 76, -10, 76], Wood),
    Line(&[-74, 84, 100, 84], 17, Bone),
    Line(&[-78, -78, 26, -78], 32, Bone),
    Line(&[-68, 8, 12, 8], 12, Dark),
    Oval([-28, 8, 13, 13], Glow),
];
pub const CUP: &[Part] = &[
    Line(&[0, 10, 0, 85], 20, Gold),
    Fill(&[-16, 68, 16, 68, 54, 98, -54, 98], Gold),
    Round(&[-72, -78, -72, -78, 72, -78, 72, -78, 66, 24, -66, 24], Gold),
    Oval([0, -78, 72, 20], Glow),
    Oval([0, -77, 59, 12], Dark),
    Fill(&[0, -44, 16, -22, 0, 0, -16, -22], Dark),
];
pub const BOOK: &[Part] = &[
    Fill(&[-104, -52, 104, -52, 104, 78, -104, 78], Wood),
    Mirrored(&[
        Fill(&[3, -52, 40, -74, 90, -70, 90, 54, 3, 70], Bone),
        Line(&[22, -30, 72, -40], 7, Dark),
        Line(&[22, -2, 72, -12], 7, Dark),
        Line(&[22, 26, 72, 16], 7, Dark),
    ]),
];
pub const STONE: &[Part] = &[
    Fill(&[-34, -78, 38, -70, 90, -6, 96, 56, 50, 82, -66, 80, -98, 30, -80, -36], Steel),
    Fill(&[38, -70, 90, -6, 96, 56, 50, 82, 16, -8], Shade),
    Fill(&[16, -8, 50, 82, -66, 80, -98, 30], Shade),
    Fill(&[16, -8, 96, 56, 50, 82], Shade),
];
pub const GATE: &[Part] = &[
    Round(&[-82, 92, -82, 92, -88, -60, 0, -114, 88, -60, 82, 92, 82, 92], Steel),
    Round(&[-54, 92, -54, 92, -58, -42, 0, -80, 58, -42, 54, 92, 54, 92], Dark),
    Round(&[-34, 92, -34, 92, -36, -26, 0, -54, 36, -26, 34, 92, 34, 92], Gold),
    Line(&[-100, 94, 100, 94], 15, Steel),
];
pub const LINK: &[Part] = &[Tilted(45, &[
    Hoop([0, -50, 34, 60], 19, Steel),
    Hoop([0, 50, 34, 60], 19, Gold),
    Curve(&[34, -50, 32, -12, 12, 8], 19, Steel),
])];
