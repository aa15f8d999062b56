# ./dev web: the npm package and the site. Sourced by ./dev.
source tools/web_libraries.sh

build_modules() {
    need "${build_packages[@]}"
    use_emscripten
    build_web_libraries
    configure wasm --toolchain "$emscripten/cmake/Modules/Platform/Emscripten.cmake"
    build wasm edgewise_js edgewise_web_viewer edgewise_web_editor
}

install_node_packages() {
    command -v npm >/dev/null || need nodejs npm
    [[ node_modules/.package-lock.json -nt package-lock.json ]] ||
        npm ci --no-audit --no-fund --ignore-scripts --loglevel=error
}

build_web() {
    build_modules
    install_node_packages
    npm run --silent build
}

# The tests and the benchmark compare with the native program.
build_native() {
    configure release -DEDGEWISE_C=ON
    build release "$1"
}

web() {
    case ${1:-build} in
        build) build_web ;;
        serve)
            build_web
            npm run --silent serve
            ;;
        test)
            need chromium poppler-utils
            build_native edgewise_cli
            build_web
            npm run --silent test
            ;;
        lint)
            build_web
            npm run --silent lint
            ;;
        bench)
            need chromium
            build_native edgewise_web_rival
            build_web
            npm run --silent bench -- "${@:2}"
            ;;
        *)
            usage >&2
            exit 2
            ;;
    esac
}
