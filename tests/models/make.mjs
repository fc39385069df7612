// Wrote the files beside it: one small textured, skinned and animated model, as each real compressor leaves it.
// No test runs this. It needs `cwebp`, and these where Node.js will find them:
//   npm install @gltf-transform/core @gltf-transform/extensions draco3dgltf gltfpack ktx2-encoder pngjs

import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { Document, NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS, EXTTextureWebP, KHRDracoMeshCompression, KHRTextureBasisu } from '@gltf-transform/extensions';
import draco from 'draco3dgltf';
import { encodeToKTX2 } from 'ktx2-encoder';
import { PNG } from 'pngjs';

const [SIDES, RINGS, PIXELS] = [6, 4, 16];
const picture = new PNG({ width: PIXELS, height: PIXELS });
const QUARTERS = [[200, 60, 40, 255], [60, 180, 70, 255], [50, 80, 200, 255], [220, 200, 90, 255]];
for (let at = 0; at < PIXELS ** 2; at++) picture.data.set(QUARTERS[(at % PIXELS >> 3) + 2 * (at >> 7)], 4 * at);
const png = PNG.sync.write(picture);

/** A tube of two bones, which bends. */
function worm() {
  const document = new Document();
  const buffer = document.createBuffer();
  const accessor = (type, array) => document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const grid = (sides, rings, each) => Array.from({ length: sides * rings }, (_, at) => each(at % sides, Math.floor(at / sides))).flat();
  const vertices = (each) => grid(SIDES + 1, RINGS + 1, (side, ring) => each((2 * Math.PI * side) / SIDES, ring / RINGS));
  const quad = (side, ring) => [0, SIDES + 1, 1, 1, SIDES + 1, SIDES + 2].map((corner) => corner + side + ring * (SIDES + 1));
  const texture = document.createTexture().setImage(png).setMimeType('image/png');
  const primitive = document.createPrimitive()
    .setMaterial(document.createMaterial().setBaseColorTexture(texture))
    .setIndices(accessor('SCALAR', Uint16Array.from(grid(SIDES, RINGS, quad))))
    .setAttribute('POSITION', accessor('VEC3', Float32Array.from(vertices((round, up) => [Math.cos(round) / 4, 2 * up, Math.sin(round) / 4]))))
    .setAttribute('NORMAL', accessor('VEC3', Float32Array.from(vertices((round) => [Math.cos(round), 0, Math.sin(round)]))))
    .setAttribute('TEXCOORD_0', accessor('VEC2', Float32Array.from(vertices((round, up) => [round / 2 / Math.PI, up]))))
    .setAttribute('COLOR_0', accessor('VEC4', Uint8Array.from(vertices((_, up) => [255, 255 - 128 * up, 200, 255]))).setNormalized(true))
    .setAttribute('JOINTS_0', accessor('VEC4', Uint8Array.from(vertices(() => [0, 1, 0, 0]))))
    .setAttribute('WEIGHTS_0', accessor('VEC4', Float32Array.from(vertices((_, up) => [1 - up, up, 0, 0]))));
  const top = document.createNode('Top');
  const base = document.createNode('Base').addChild(top);
  const skin = document.createSkin().addJoint(base).addJoint(top);
  document.createScene().addChild(base).addChild(document.createNode('Worm').setMesh(document.createMesh().addPrimitive(primitive)).setSkin(skin));
  const sampler = document.createAnimationSampler()
    .setInput(accessor('SCALAR', Float32Array.of(0, 1)))
    .setOutput(accessor('VEC4', Float32Array.of(0, 0, 0, 1, 0.6, 0, 0, 0.8)));
  document.createAnimation('Idle').addSampler(sampler).addChannel(document.createAnimationChannel().setTargetNode(top).setTargetPath('rotation').setSampler(sampler));
  return document;
}

const io = new NodeIO().registerExtensions(ALL_EXTENSIONS).registerDependencies({ 'draco3d.encoder': await draco.createEncoderModule() });
async function write(name, extension, change) {
  const document = worm();
  if (extension) change(document.createExtension(extension).setRequired(true), document.getRoot().listTextures()[0]);
  await io.write(`${name}.glb`, document);
}

await write('plain');
await write('draco', KHRDracoMeshCompression, () => {});
await write('draco-sequential', KHRDracoMeshCompression, (packed) => packed.setEncoderOptions({ method: KHRDracoMeshCompression.EncoderMethod.SEQUENTIAL }));
for (const [name, flags] of [['meshopt', '-cc'], ['meshopt-khr', '-cz -ce khr -vpf'], ['meshopt-fallback', '-cf']]) {
  execFileSync('npx', ['gltfpack', '-i', 'plain.glb', '-o', `${name}.glb`, ...flags.split(' ')]);
}
rmSync('meshopt-fallback.fallback.bin');
for (const [name, flags] of [['webp', '-q 95'], ['webp-lossless', '-lossless']]) {
  const webp = execFileSync('cwebp', [...flags.split(' '), '-quiet', '-o', '-', '--', '-'], { input: png });
  await write(name, EXTTextureWebP, (_, texture) => texture.setImage(webp).setMimeType('image/webp'));
}
for (const [name, isUASTC] of [['ktx2-etc1s', false], ['ktx2-uastc', true]]) {
  const ktx2 = await encodeToKTX2(png, { isUASTC, needSupercompression: isUASTC, generateMipmap: true, imageDecoder: async () => picture });
  await write(name, KHRTextureBasisu, (_, texture) => texture.setImage(ktx2).setMimeType('image/ktx2'));
}
