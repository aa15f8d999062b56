# ./dev godot: gets a Godot, and builds and tests the add-on. Sourced by ./dev.

godot_home=$PWD/build/godot
godot=$godot_home/bin/godot

# Debian 12 has no Godot 4, so we unpack that of Debian's testing suite, with all the libraries that
# it needs, and point it at them. apt works on lists of its own here, and installs nothing.
unpack_godot() {
    need patchelf debian-archive-keyring
    local apt=$godot_home/apt root=$godot_home/root mirror
    mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -m 1 '/debian/$')
    rm -rf "$apt" "$root"
    mkdir -p "$apt"/{lists/partial,archives/partial,none} "$root" "$godot_home/bin"
    touch "$apt/status"
    echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror testing main" \
        >"$apt/sources.list"
    local options=(-qq -o "Dir::Etc::SourceList=$apt/sources.list" -o "Dir::Etc::SourceParts=$apt/none"
        -o "Dir::State=$apt" -o "Dir::State::status=$apt/status" -o "Dir::Cache=$apt"
        -o "Dir::Log=$apt" -o "APT::Sandbox::User=$(id -un)" -o Debug::NoLocking=true)
    echo "Unpacking Godot into build/godot" >&2
    apt-get "${options[@]}" update
    apt-get "${options[@]}" install --yes --download-only --no-install-recommends \
        godot godot-template-release >/dev/null
    printf '%s\0' "$apt"/archives/*.deb | xargs -0 -P 2 -I DEB dpkg-deb -x DEB "$root"
    rm -rf "$apt"

    local loader libraries program
    loader=$(realpath "$root$(patchelf --print-interpreter "$root/usr/bin/godot" | sed 's|^/lib|/usr/lib|')")
    libraries=$(dirname "$loader")
    patchelf --remove-rpath "$(realpath "$libraries/libpulse.so.0")" # Its own would hide ours.
    for program in godot-template-release godot; do
        patchelf --set-interpreter "$loader" "$root/usr/bin/$program"
        patchelf --force-rpath --set-rpath "$libraries:$libraries/pulseaudio" "$root/usr/bin/$program"
        mv "$root/usr/bin/$program" "$godot_home/bin"
    done
}

get_godot() {
    # It finds its libraries by their full path, so it is unpacked again if the checkout has moved.
    "$godot" --version >/dev/null 2>&1 || unpack_godot
}

build_addon() {
    get_godot
    need "${desktop_packages[@]}" "${python_packages[@]}"
    configure release "${everything[@]}" "-DEDGEWISE_GODOT=$godot"
    build release edgewise_godot edgewise_cli
    local addon=$godot_home/addons/edgewise
    rm -rf "$addon"
    mkdir -p "$addon/bin"
    cp -r bindings/godot/addon/. LICENSE "$addon"
    strip -o "$addon/bin/libedgewise_godot.so" build/release/lib/libedgewise_godot.so
}

godot_job() {
    build_addon
}
