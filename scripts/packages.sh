# shellcheck shell=bash
# The system packages that Popcade needs on Linux, and how they get installed. The other scripts source this.

# What is needed, then its packages on Debian and Ubuntu, Fedora, and Arch.
BUILD_NEEDS=(
  "a C compiler|gcc libc6-dev|gcc|gcc"
  "pkg-config|pkg-config|pkgconf-pkg-config|pkgconf"
  "ALSA's headers|libasound2-dev|alsa-lib-devel|alsa-lib"
  "udev's headers, for gamepads|libudev-dev|systemd-devel|systemd-libs"
  "X11's client libraries|libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6|libxkbcommon-x11 libX11-xcb libXcursor libXi|libxkbcommon-x11 libxcursor libxi"
  "Vulkan and GL drivers|libvulkan1 mesa-vulkan-drivers libegl1 libgl1-mesa-dri|vulkan-loader mesa-vulkan-drivers mesa-libEGL mesa-dri-drivers|vulkan-icd-loader vulkan-swrast mesa"
)
# shellcheck disable=SC2034 # scripts/test uses it
TEST_NEEDS=(
  "a virtual desktop|xvfb openbox xdotool x11-xkb-utils x11-utils imagemagick|xorg-x11-server-Xvfb openbox xdotool setxkbmap xprop xmessage ImageMagick|xorg-server-xvfb openbox xdotool xorg-setxkbmap xorg-xprop xorg-xmessage imagemagick"
  "a Wayland compositor|weston|weston|weston"
  "a sound server|pulseaudio pulseaudio-utils|pulseaudio pulseaudio-utils|pulseaudio"
  "a screen reader's bus|dbus at-spi2-core|dbus-daemon at-spi2-core|dbus at-spi2-core"
)
# Ubuntu has Chromium only as a snap, so a browser that is already there serves.
command -v google-chrome >/dev/null || TEST_NEEDS+=("a browser|chromium|chromium|chromium")
# shellcheck disable=SC2034 # scripts/lint uses it
LINT_NEEDS=(
  "a C++ compiler, to lint the fuzzer|g++|gcc-c++|gcc"
  "shellcheck|shellcheck|ShellCheck|shellcheck"
)

# Prints column $1 of the needs that follow, one package a line.
packages_of() {
  printf '%s\n' "${@:2}" | cut -d'|' -f"$1" | tr ' ' '\n'
}

is_installed() {
  dpkg-query -W -f='${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

# Installs what is missing of BUILD_NEEDS and the given needs. Without apt, it only names the packages.
provide() {
  local needs=("${BUILD_NEEDS[@]}" "$@") missing=() as_root=() package
  if ! command -v cargo >/dev/null; then
    echo "Popcade needs Rust 1.91 or later, and cargo is not on the PATH. Install it with rustup." >&2
    exit 1
  fi
  [ "$(uname -s)" = Linux ] || return 0
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    {
      echo "This is not Debian or Ubuntu, so nothing is installed for you. If what follows fails, install:"
      packages_of 1 "${needs[@]// /_}" | tr _ ' ' | sed 's/^/  /'
      echo "On Fedora: sudo dnf install $(packages_of 3 "${needs[@]}" | xargs)"
      echo "On Arch:   sudo pacman -S --needed $(packages_of 4 "${needs[@]}" | xargs)"
    } >&2
    return 0
  fi

  while read -r package; do
    is_installed "$package" || missing+=("$package")
  done < <(packages_of 2 "${needs[@]}")
  [ ${#missing[@]} -gt 0 ] || return 0
  if [ "$(id -u)" -ne 0 ]; then
    if ! command -v sudo >/dev/null; then
      echo "Some packages are missing, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
      exit 1
    fi
    as_root=(sudo)
  fi
  echo "Installing missing system packages with ${as_root[*]:+sudo }apt-get: ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2
  # Never removing anything protects a desktop's own sound server.
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends --no-remove "${missing[@]}" >&2
}
