# Finds or installs what the build needs. Sourced by the other scripts, which then run from the project's root.
# shellcheck shell=bash

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit

TOOLS="${SUDOKU_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/sudoku-tools}"
WASM_TARGET=wasm32-unknown-unknown
TRUNK_VERSION=0.21.14
WASM_OPT_VERSION=121
export PATH="$TOOLS/bin:$TOOLS/conda/bin:$PATH:${CARGO_HOME:-$HOME/.cargo}/bin"

# Trunk stops unless this is "true" or "false".
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; else unset NO_COLOR; fi

say() { echo "==> $*" >&2; }
has() { command -v "$1" >/dev/null; }
die() {
  echo "error: $*" >&2
  exit 1
}

# Whether the command $1 is there, in version $2 or later.
has_version() {
  local found
  found=$("$1" --version 2>/dev/null | sed -n '1s/^[^0-9]*\([0-9.]*\).*/\1/p') || return 1
  printf '%s\n' "$2" "$found" | sort -V -c 2>/dev/null
}

has_wasm_target() {
  has rustc && [ -d "$(rustc --print target-libdir --target "$WASM_TARGET")" ]
}

# Unoptimised tools build three times sooner, and are fast enough.
cargo_install() {
  say "Installing $1 $2 into $TOOLS (a few minutes, once)"
  CARGO_PROFILE_DEV_DEBUG=0 cargo install --debug --force --root "$TOOLS" "$1" --version "$2" "${@:3}"
  hash -r
}

ensure_rust() {
  if has_wasm_target; then return; fi
  if has micromamba; then
    say "Installing Rust with its wasm target, Trunk and wasm-opt into $TOOLS"
    micromamba create -y -q -p "$TOOLS/conda" -c conda-forge \
      rust=1.96.0 "rust-std-$WASM_TARGET=1.96.0" "trunk=$TRUNK_VERSION" "binaryen=$WASM_OPT_VERSION"
    hash -r
  elif has rustup; then
    say "Installing Rust's wasm target"
    rustup target add "$WASM_TARGET"
  else
    die "Rust is missing. Install it from https://rustup.rs and run this again."
  fi
}

# The command's version must equal the crate's.
ensure_wasm_bindgen() {
  local wanted
  wanted=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"$/\1/p;}' Cargo.lock)
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $wanted" ]; then
    cargo_install wasm-bindgen-cli "$wanted" --bin wasm-bindgen
  fi
}

ensure_trunk() {
  if has_version trunk "$TRUNK_VERSION"; then return; fi
  # GCC 16 refuses the AVX-512 code in the libdeflate that Trunk locks. These switches leave it out.
  local without=-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT
  CFLAGS="${CFLAGS:-} ${without}_AVX512VNNI ${without}_VPCLMULQDQ" cargo_install trunk "$TRUNK_VERSION" --locked
}

ensure_wasm_opt() {
  if has_version wasm-opt "$WASM_OPT_VERSION"; then
    export TRUNK_BUILD_OFFLINE=true TRUNK_OFFLINE=true
  else
    say "Trunk will install wasm-opt into its own cache, unless it is there already"
    # Trunk takes any wasm-opt on PATH unless a version is named. This one is its default.
    export TRUNK_TOOLS_WASM_OPT=version_123
  fi
}

ensure_build_tools() {
  ensure_rust
  ensure_trunk
  ensure_wasm_bindgen
  ensure_wasm_opt
  cargo fetch --locked --quiet
}

# Installs the Debian packages that are missing. Fails where that cannot be done.
apt_install() {
  has apt-get || return 1
  local sudo="" missing=() package
  [ "$(id -u)" = 0 ] || sudo=sudo
  for package in "$@"; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  say "Installing ${missing[*]}"
  $sudo apt-get update -qq && $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}"
}

has_node() {
  has npm && node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)'
}

ensure_npm_packages() {
  has_node || die "The tests need Node.js 20 or later. Install it from https://nodejs.org and run this again."
  if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
    say "Installing the npm packages"
    npm ci --ignore-scripts --no-audit --no-fund
  fi
}

# The tests read printed pages and QR codes back.
ensure_page_readers() {
  if has pdfimages && has pdftoppm && has pdftotext && has zbarimg; then return; fi
  apt_install poppler-utils zbar-tools || { has brew && say "Installing poppler and zbar" && brew install poppler zbar; } ||
    die "The tests need poppler and zbar. Install them with your package manager and run this again."
}

ensure_chromium() {
  if has chromium || has google-chrome; then return; fi
  # Ubuntu's chromium package is only a pointer to a snap.
  if ! grep -qs '^ID=debian' /etc/os-release || ! apt_install chromium; then
    say "Installing Playwright's Chromium, unless it is there already"
    npx playwright install chromium
  fi
}

# Some tests measure text. Roboto is the game's first choice of font on Linux, so it makes them measure the same. The
# other two have Arabic, Chinese and Japanese.
ensure_font() {
  if [ "$(uname)" != Linux ]; then return; fi
  apt_install fonts-roboto fonts-dejavu-core fonts-droid-fallback ||
    say "The fonts could not be installed, so the tests may measure text in others"
}

ensure_test_tools() {
  ensure_npm_packages
  ensure_page_readers
  ensure_chromium
  ensure_font
}
