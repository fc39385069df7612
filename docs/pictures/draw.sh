#!/usr/bin/env bash
# Usage: draw.sh GAME. Redraws every picture in this folder with the game's own commands; see `./dev pictures`.
set -euo pipefail
game=$1
pictures=$(dirname "${BASH_SOURCE[0]}")
models=$pictures/../../assets/models
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

keep() { cwebp -quiet -q 88 "$scratch/$1.png" -o "$pictures/$1.webp"; }
sheet() { "$game" model "$models/$2.glb" --sheet "$scratch/$1.png" "${@:3}" >/dev/null; }

"$game" shot --seed 3 --room 6 --at 4.1 --size 1920x1080 --out "$scratch/chamber.png" >/dev/null
keep chamber

# Usage: card MODE CROP FLAGS... The game has these built in, so its home screen shows them from the next build.
card() {
    "$game" shot --mode "$1" "${@:3}" --size 1920x1080 --out "$scratch/card.png" >/dev/null
    convert "$scratch/card.png" -crop "$2" -resize 540x360 -strip -quality 80 "$models/../pictures/home/$1.jpg"
}
card chamber 840x560+660+290 --seed 3 --room 4 --at crit
card sorrow 1140x760+270+140 --room 24 --at boss --weapon axe
card descent 1140x760+200+170 --floor 6 --at boss --view 3d
"$game" shot --at 0 --home --size 1600x840 --out "$scratch/home.png" >/dev/null
keep home
convert "$scratch/home.png" -resize 1200x630 -strip -quality 82 "$models/../web/preview.jpg"

"$game" shot --seed 3 --room 4 --at 3 --size 720x405 --frames 100 --out "$scratch/fight.png" >/dev/null
img2webp -lossy -q 55 -d 40 "$scratch"/fight-*.png -o "$pictures/fight.webp" >/dev/null 2>&1

for figure in ranger orc; do
    sheet $figure $figure --cell 180 --yaw 50
    sheet $figure-run $figure --clip 1 --yaw 90 --pitch 4 --columns 9 --cell 170
done
sheet ranger-attack ranger --clip 2 --yaw 20 --pitch 35 --columns 12 --cell 160
sheet orc-attack orc --clip 3 --yaw 70 --pitch 15 --columns 12 --cell 160
sheet rigs descent/rat --beside "$models/descent/bat.glb" --beside "$models/descent/wraith.glb" --columns 5 --cell 240
for clip in run attack; do
    convert "$scratch/ranger-$clip.png" "$scratch/orc-$clip.png" -append "$scratch/$clip.png"
done
for name in ranger orc run attack rigs; do keep $name; done

# Usage: grid NAME FLAGS..., where each FLAGS is one picture of two in a row.
grid() {
    local index=0 flags
    for flags in "${@:2}"; do
        # shellcheck disable=SC2086
        "$game" shot $flags --size 1280x720 --out "$scratch/$1-$((index++)).png" >/dev/null
    done
    montage "$scratch/$1"-[0-9].png -tile 2x -geometry 960x540+2+2 -background black "$scratch/$1.png"
    keep "$1"
}
sorrow="--mode sorrow --room" descent="--mode descent --floor"
grid sorrow "$sorrow 8 --at denial" "$sorrow 20 --at anger --weapon axe" "$sorrow 33 --at bargaining --weapon bow" "$sorrow 50 --at depression"
grid sorrow-bosses "$sorrow 11 --at boss" "$sorrow 24 --at boss --weapon axe" "$sorrow 39 --at boss --weapon bow" "$sorrow 56 --at boss"
grid descent "$descent 3 --at warning" "$descent 3 --at warning --view 3d" "$descent 11 --at stance --view 3d --class druid" "$descent 14 --at warning --view 3d --class bard"
grid modes "$sorrow 24 --at boss --weapon axe" "$descent 6 --at warning --view 3d"

# Usage: cast PACK. One picture of each model that has clips.
cast() {
    local file
    for file in "$models/$1"/*.glb; do
        if "$game" model "$file" | grep -q '"Run"'; then
            "$game" model "$file" --clip 0 --columns 1 --cell 200 --sheet "$scratch/$1-figure-${file##*/}.png" >/dev/null
        fi
    done
    montage "$scratch/$1"-figure-*.png -tile 9x -geometry +0+0 -background black "$scratch/$1-cast.png"
    keep "$1-cast"
}
cast sorrow
cast descent
