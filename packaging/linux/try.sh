#!/usr/bin/env bash
# Tries the tarball and the .deb of build/packages in a new Debian root, as an ordinary user. It needs root and
# debootstrap, and leaves the converted files and screenshots in FOLDER/home/user.
set -euo pipefail

if [[ $# -lt 4 || -e $1 ]]; then
    echo "Usage: $0 NEW-FOLDER CHECKPOINT LANGUAGE-MODEL-FOLDER ITS-LORA-FOLDER [SUITE]" >&2
    exit 2
fi
root=$(realpath "$1") checkpoint=$2 base=$3 lora=$4 suite=${5:-bookworm}
packages=$(dirname "${BASH_SOURCE[0]}")/../../build/packages

# Its mounts belong to a namespace of its own, and so end with the command.
inside() {
    # shellcheck disable=SC2016 # the inner shell expands them
    unshare --mount sh -c 'mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" && exec chroot "$0" "$@"' \
        "$root" /usr/bin/env -i PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive LANG=C.UTF-8 "$@"
}

as_user() {
    inside runuser -u user -- bash -euc "cd; $1"
}

apt_get() {
    inside apt-get --quiet --quiet --yes --no-install-recommends "$@" >/dev/null
}

# convert PROGRAM NAME: a file, a model folder, a LoRA (which loads libtorch) and a GGUF, into the folder NAME.
convert() {
    as_user "'$1' --version; mkdir $2
        '$1' convert model --precision fp16 -o $2/model.safetensors
        '$1' convert base --precision bf16 -o $2/folder/
        '$1' convert base --lora lora --precision fp32 -o $2/tuned/
        '$1' convert $2/tuned --precision q4_k_m -o $2/tuned.gguf
        '$1' check $2/model.safetensors $2/folder $2/tuned $2/tuned.gguf
        '$1' scan $2"
}

# show PROGRAM NAME LANGUAGE
show() {
    local file
    for file in '' model base; do
        as_user "LANGUAGE=$3 TARE_CONFIG_DIR=$2-settings xvfb-run -a -s '-screen 0 1200x760x24' bash -euc \
            '\"$1\" $file & sleep 5; xwd -root -out $2-${file:-empty}.xwd; kill \$!'"
    done
}

(cd "$packages" && sha256sum --check ./*.sha256)
debootstrap --variant=minbase "$suite" "$root" >/dev/null
inside useradd --create-home user
install -m 644 "$checkpoint" "$root/home/user/model"
cp -RL --no-preserve=mode "$base" "$root/home/user/base"
cp -RL --no-preserve=mode "$lora" "$root/home/user/lora"
install -m 644 "$packages"/tare_*.deb "$root/tmp/tare.deb"
install -m 644 "$packages/tare-"*"-linux-$(uname -m).tar.xz" "$root/tmp/tare.tar.xz"

echo "The tarball, with nothing else installed"
apt_get install xz-utils
as_user "mkdir 'my programs'; tar -C 'my programs' --strip-components 1 -xf /tmp/tare.tar.xz"
convert "my programs/bin/tare" tarball
apt_get install xvfb xauth x11-apps
show "my programs/bin/tare-gui" tarball de

echo "The .deb"
apt_get install /tmp/tare.deb fonts-noto-cjk
convert tare deb
as_user "diff --recursive tarball deb"
show tare-gui deb ja
apt_get purge tare
left=$(find "$root"/{usr,etc,opt} -iname 'tare' -o -iname '*tare[-._]*' -o -name _tare)
[[ -z $left ]] || { echo "Uninstalling left $left" >&2 && exit 1; }
echo "All worked. Look at $root/home/user/*.xwd."
