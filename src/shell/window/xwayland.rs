//! The way out of a Wayland session in which no adapter can draw.

/// wgpu's GL needs pixel buffers, which Debian 12's Mesa offers on X11 but not on Wayland, and winit connects only once
/// in a process. This returns only if there is no such second chance.
pub fn start_again_on_x11() {
    #[cfg(target_os = "linux")]
    {
        use std::os::unix::process::CommandExt;
        use std::{env, process::Command};

        if ["DISPLAY", "WAYLAND_DISPLAY"].into_iter().all(|name| env::var_os(name).is_some_and(|at| !at.is_empty()))
            && let Ok(program) = env::current_exe()
        {
            let _ = Command::new(program).args(env::args_os().skip(1)).env_remove("WAYLAND_DISPLAY").exec();
        }
    }
}
