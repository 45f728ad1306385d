# shellcheck shell=bash
# What the steps of CI share.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/ninefold

# Installs the Debian packages that are missing.
need_packages() {
    local missing=() package as_root=()
    for package in "$@"; do
        dpkg -s "$package" >/dev/null 2>&1 || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# need_tools NAME PACKAGE...: installs conda-forge packages in $cache/NAME, unless they are there.
need_tools() {
    [ -d "$cache/$1/bin" ] || micromamba create -q -y -p "$cache/$1" -c conda-forge "${@:2}"
}
