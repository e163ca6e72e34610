# Installing system packages on Debian and Ubuntu, for the other scripts to source.

is_debian() {
    [ -f /etc/debian_version ] && command -v apt-get >/dev/null
}

apt_install() {
    local as_root=()
    if [ "$(id -u)" -eq 0 ]; then
        echo "Installing system packages: $*"
    else
        echo "Installing system packages through sudo, which may ask for your password: $*"
        as_root=(sudo)
    fi
    # One unreachable source fails the update, though the others may have what is needed.
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" >/dev/null
}
