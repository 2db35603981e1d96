# shellcheck shell=bash
# Installs and enters conda environments. Sourced by ./dev.

MICROMAMBA_RELEASE=https://github.com/mamba-org/micromamba-releases/releases/download/2.9.0-0

fail() {
    echo "dev: $*" >&2
    exit 1
}

sha256_of() {
    if command -v sha256sum >/dev/null; then sha256sum <"$1"; else shasum -a 256 <"$1"; fi | cut -d ' ' -f 1
}

download() {
    if command -v curl >/dev/null; then curl -fsSL "$1" -o "$2"; else wget -q "$1" -O "$2"; fi ||
        fail "cannot download $1. Check the connection, or install micromamba, mamba or conda yourself."
}

# download_micromamba TARGET
download_micromamba() {
    local target=$1 platform expected=''
    case $(uname -sm) in
    'Linux x86_64') platform=linux-64 expected=366cd9cd8be14df1ab8ed50352a82111082a36686b2d389fdb79a92c3fafb3e3 ;;
    'Linux aarch64') platform=linux-aarch64 expected=9f93b974adcb4d166996af969b6cd371287d1a3e52733704727884d9b74cb7a7 ;;
    'Darwin x86_64') platform=osx-64 ;;
    'Darwin arm64') platform=osx-arm64 ;;
    *) fail "there is no micromamba for $(uname -sm) here. Install micromamba, mamba or conda yourself." ;;
    esac
    local url=${TARE_MICROMAMBA_RELEASE:-$MICROMAMBA_RELEASE}/micromamba-$platform
    expected=${TARE_MICROMAMBA_SHA256:-$expected}
    echo "dev: downloading $url" >&2
    mkdir -p "$(dirname "$target")"
    if [[ -z $expected ]]; then # no pinned hash: take the one published with the release
        download "$url.sha256" "$target.sha256"
        expected=$(cut -d ' ' -f 1 <"$target.sha256")
    fi
    download "$url" "$target.part"
    if [[ $(sha256_of "$target.part") != "$expected" ]]; then
        rm -f "$target.part"
        fail "$url does not have the expected SHA-256, so it was deleted. Try again, or install micromamba yourself."
    fi
    chmod +x "$target.part"
    mv "$target.part" "$target"
}

# install_environment ROOT FILE PREFIX
install_environment() {
    local root=$1 file=$2 prefix=$3 manager
    manager=$(command -v micromamba || command -v mamba || command -v conda || true)
    if [[ -z $manager ]]; then
        manager=$root/.dev/micromamba
        [[ -x $manager ]] || download_micromamba "$manager"
        export MAMBA_ROOT_PREFIX=${MAMBA_ROOT_PREFIX:-$(dirname "$prefix")/mamba}
    fi
    echo "dev: installing ${file#"$root/"} into $prefix" >&2
    rm -rf "$prefix"
    if [[ $(basename "$manager") == conda ]]; then
        "$manager" env create --quiet --prefix "$prefix" --file "$file" >&2
    else
        "$manager" env create --quiet --yes --prefix "$prefix" --file "$file" >&2
    fi
    cp "$file" "$prefix/environment.yml"
}

# Prints a folder of this user's whose path has no space: conda's compilers and scripts cannot live in one that has.
folder_without_spaces() {
    local folder=${XDG_CACHE_HOME:-$HOME/.cache}/tare
    if [[ $folder == *[[:space:]]* ]]; then
        folder=${TARE_SPARE_FOLDER:-/var/tmp}/tare-$EUID
        mkdir -m 700 "$folder" 2>/dev/null || true
        # Anyone could have made it, and its programs will be run.
        [[ -d $folder && -O $folder && ! -L $folder ]] ||
            fail "$folder is not a folder of yours. Set XDG_CACHE_HOME to one whose path has no space."
    fi
    echo "$folder"
}

# provide_environment ROOT NAME FILE [BUILD_FOLDER...]
# Installs it unless it is up to date, and sets $provided to its folder.
provide_environment() {
    local root=$1 name=$2 file=$1/$3 folder
    shift 3
    provided=$root/.dev/$name
    if [[ $root == *[[:space:]]* ]]; then
        provided=$(folder_without_spaces) || exit
        provided+=/$name-$(sha256_of "$file" | cut -c 1-12)
    fi
    cmp -s "$file" "$provided/environment.yml" && return
    for folder in "$@"; do # they were configured against the old libraries
        rm -f "$root/$folder"/{CMakeCache.txt,build.ninja}
    done
    install_environment "$root" "$file" "$provided"
}

# enter_environment ROOT
enter_environment() {
    if [[ $(uname -s) == Darwin ]]; then
        SDKROOT=$(xcrun --show-sdk-path) || fail "Apple's SDK is missing. Install it with: xcode-select --install"
        provide_environment "$1" env packaging/macos/environment.yml build
        export SDKROOT CXX=$provided/bin/clang++
    else
        provide_environment "$1" env environment.yml build build-fuzz build-cuda
        export CXX=$provided/bin/c++
    fi
    export PATH=$provided/bin:$PATH CMAKE_PREFIX_PATH=$provided
    export CCACHE_BASEDIR=$1 CCACHE_COMPILERCHECK=content CCACHE_SLOPPINESS=pch_defines,time_macros
    unset CFLAGS CXXFLAGS CPPFLAGS LDFLAGS PYTHONHOME PYTHONPATH
}
