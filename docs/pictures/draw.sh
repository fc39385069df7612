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

"$game" shot --seed 3 --room 4 --at 3 --size 720x405 --frames 100 --out "$scratch/fight.png" >/dev/null
img2webp -lossy -q 55 -d 40 "$scratch"/fight-*.png -o "$pictures/fight.webp" >/dev/null 2>&1

for figure in ranger orc; do
    sheet $figure $figure --cell 180 --yaw 50
    sheet $figure-run $figure --clip 1 --yaw 90 --pitch 4 --columns 9 --cell 170
done
sheet ranger-attack ranger --clip 2 --yaw 20 --pitch 35 --columns 12 --cell 160
sheet orc-attack orc --clip 3 --yaw 70 --pitch 15 --columns 12 --cell 160
sheet rigs rat --beside "$models/bat.glb" --beside "$models/wraith.glb" --columns 5 --cell 240
for clip in run attack; do
    convert "$scratch/ranger-$clip.png" "$scratch/orc-$clip.png" -append "$scratch/$clip.png"
done
for name in ranger orc run attack rigs; do keep $name; done
