//! The system libraries that the window loads on Linux. They are not linked, so that the commands run without them.

use crate::text::Text;
use crate::tr;
use std::ffi::CStr;

struct Library {
    /// Any one of them will do.
    files: &'static [&'static CStr],
    debian: &'static str,
    fedora: &'static str,
}

const fn library(files: &'static [&'static CStr], debian: &'static str, fedora: &'static str) -> Library {
    Library { files, debian, fedora }
}

/// In both lists the first is the keyboard's.
const X11: &[Library] = &[
    library(&[c"libxkbcommon-x11.so.0", c"libxkbcommon-x11.so"], "libxkbcommon-x11-0", "libxkbcommon-x11"),
    library(&[c"libX11.so.6"], "libx11-6", "libX11"),
    library(&[c"libX11-xcb.so.1"], "libx11-xcb1", "libX11-xcb"),
    library(&[c"libxcb.so.1"], "libxcb1", "libxcb"),
    library(&[c"libXcursor.so.1"], "libxcursor1", "libXcursor"),
    library(&[c"libXi.so.6"], "libxi6", "libXi"),
    library(&[c"libGL.so.1", c"libEGL.so.1"], "libgl1 libgl1-mesa-dri", "mesa-libGL mesa-dri-drivers"),
];
const WAYLAND: &[Library] = &[
    library(&[c"libxkbcommon.so.0", c"libxkbcommon.so"], "libxkbcommon0", "libxkbcommon"),
    library(&[c"libwayland-client.so.0"], "libwayland-client0", "libwayland-client"),
    library(&[c"libwayland-egl.so.1"], "libwayland-egl1", "libwayland-egl"),
    library(&[c"libEGL.so.1"], "libegl1 libgl1-mesa-dri", "mesa-libEGL mesa-dri-drivers"),
];

/// The variable that names the display, and its value. Wayland comes first, as it does for winit.
pub fn display() -> Option<(&'static str, String)> {
    let set = |variable| Some((variable, std::env::var(variable).ok().filter(|value| !value.is_empty())?));
    ["WAYLAND_DISPLAY", "WAYLAND_SOCKET", "DISPLAY"].into_iter().find_map(set)
}

fn needed() -> &'static [Library] {
    match display() {
        Some(("DISPLAY", _)) => X11,
        Some(_) => WAYLAND,
        None => &[],
    }
}

/// winit panics without that library, where for any other it gives an error.
pub fn lacks_keyboard() -> bool {
    needed().first().is_some_and(Library::is_missing)
}

/// Says which to install, if any.
pub fn missing(text: Text) -> Option<String> {
    let missing: Vec<_> = needed().iter().filter(|library| library.is_missing()).collect();
    let files = missing.iter().map(|library| library.files[0].to_string_lossy()).collect::<Vec<_>>().join(", ");
    let debian = missing.iter().map(|library| library.debian).collect::<Vec<_>>().join(" ");
    let fedora = missing.iter().map(|library| library.fedora).collect::<Vec<_>>().join(" ");
    (!missing.is_empty()).then(|| tr!(text, "launch-no-library", files = files, debian = debian, fedora = fedora))
}

impl Library {
    #[cfg(target_os = "linux")]
    fn is_missing(&self) -> bool {
        // SAFETY: the names end in a NUL, and are of libraries that the window loads anyway. They stay loaded.
        self.files.iter().all(|file| unsafe { libc::dlopen(file.as_ptr(), libc::RTLD_LAZY) }.is_null())
    }

    #[cfg(not(target_os = "linux"))]
    fn is_missing(&self) -> bool {
        false
    }
}
