/** The six landscapes. Each fills a pointed hexagon and leaves room for the number below. */

import type { ComponentType } from "preact";
import type { Resource } from "../position";
import {
  Cedar,
  Hareubang,
  Jar,
  Logs,
  Placed,
  Pony,
  Shadow,
  Stone,
  Tangerine,
  TangerineTree,
  Tuft,
  Wall,
} from "./things";

export const TILE_OUTLINE = "M0-93 80.5-46.5V46.5L0 93-80.5 46.5V-46.5Z";
/** How far below a tile's middle its number lies. */
export const TOKEN_Y = 21;

/** Three rolling bands of ground, far to near. */
function Ground({ far, middle, near }: { far: string; middle: string; near: string }) {
  return (
    <>
      <path d={TILE_OUTLINE} fill={far} />
      <path d="M-80.5-18C-45-48-10-40 15-30S60-24 80.5-36V46.5L0 93-80.5 46.5Z" fill={middle} />
      <path d="M-80.5 26C-50 6-20 12 5 20S60 26 80.5 12V46.5L0 93-80.5 46.5Z" fill={near} />
    </>
  );
}

type Spot = [x: number, y: number, size: number];

function Scatter({ at, children }: { at: Spot[]; children: preact.ComponentChildren }) {
  return (
    <>
      {at.map(([x, y, size]) => (
        <Placed key={`${x} ${y}`} x={x} y={y} size={size}>
          {children}
        </Placed>
      ))}
    </>
  );
}

function ClayPit() {
  return (
    <>
      <Ground far="#eb9a6d" middle="#dc7a4e" near="#c9623b" />
      <path
        d="M-72 40q14-8 30-6M42 42q16-1 30-9M-24 72q24 8 48 0M48-44l16 4"
        fill="none"
        stroke="#a84a29"
        stroke-width="2.5"
      />
      <Scatter
        at={[
          [-37, -27, 0.85],
          [37, -25, 0.8],
          [0, -42, 1.3],
          [-56, 14, 0.62],
          [57, 12, 0.56],
        ]}
      >
        <Shadow y={21} width={19} />
        <Jar />
      </Scatter>
    </>
  );
}

function Forest() {
  return (
    <>
      <Ground far="#62ad6c" middle="#47955a" near="#357f4b" />
      <Scatter
        at={[
          [-22, -50, 0.85],
          [24, -49, 0.85],
          [-59, -20, 0.8],
          [60, -19, 0.8],
        ]}
      >
        <Cedar fill="#2b7d4d" />
      </Scatter>
      <Scatter
        at={[
          [0, -45, 1.3],
          [-38, -22, 1.1],
          [39, -21, 1.1],
          [-56, 18, 0.9],
        ]}
      >
        <Cedar fill="#1b603a" />
      </Scatter>
      <Placed x={55} y={24} size={0.75}>
        <Logs />
      </Placed>
      <Scatter
        at={[
          [-30, 66, 0.8],
          [30, 66, 0.8],
        ]}
      >
        <Tuft stroke="#7cc482" />
      </Scatter>
    </>
  );
}

function Pasture() {
  return (
    <>
      <Ground far="#d9ec9c" middle="#bcdc72" near="#a2cb58" />
      <Placed x={-2} y={-37} size={1.12}>
        <Pony coat="#b06a32" mane="#fff3d6" />
      </Placed>
      <Placed x={55} y={12} size={0.56}>
        <Pony coat="#fdf6e6" mane="#8a7460" />
      </Placed>
      <g stroke="#5c3d1c" stroke-width="1.2">
        <path d="M-72 4h34v3.5h-34ZM-72 13h34v3.5h-34Z" fill="#c99a5b" />
        <path d="M-72-2h6v26h-6ZM-46-2h6v26h-6Z" fill="#6b727c" stroke="#2c3138" />
      </g>
      <Scatter
        at={[
          [-56, -26, 1],
          [56, -26, 0.9],
          [-48, 48, 1],
          [46, 50, 1],
          [0, 80, 0.8],
        ]}
      >
        <Tuft stroke="#6a9c34" />
      </Scatter>
    </>
  );
}

function Grove() {
  return (
    <>
      <Ground far="#ffe08a" middle="#fcc850" near="#f5ae32" />
      <path
        d="M-66 46l26-12M-44 60l16-9M66 46 40 34M44 60l-16-9M0 82V70"
        stroke="#d98d18"
        stroke-width="2.5"
      />
      <Scatter
        at={[
          [-45, -23, 0.95],
          [45, -23, 0.95],
          [0, -45, 1.3],
        ]}
      >
        <TangerineTree />
      </Scatter>
      <Scatter
        at={[
          [-56, 19, 0.62],
          [62, 15, 0.42],
          [50, 24, 0.46],
        ]}
      >
        <Shadow y={21} width={19} />
        <Tangerine />
      </Scatter>
    </>
  );
}

function LavaField() {
  return (
    <>
      <Ground far="#bcc5d1" middle="#9faab9" near="#8692a3" />
      <Scatter
        at={[
          [-47, -19, 0.95],
          [47, -19, 0.95],
        ]}
      >
        <Wall length={3} />
      </Scatter>
      <Placed y={-40} size={1.5}>
        <Shadow y={23} width={19} />
        <Hareubang />
      </Placed>
      <Scatter
        at={[
          [-58, 20, 1.3],
          [-46, 34, 0.8],
          [56, 26, 1.2],
          [64, 12, 0.7],
          [0, 77, 0.7],
        ]}
      >
        <Stone fill="#59616c" />
      </Scatter>
    </>
  );
}

/** The barren tile: Hallasan and its crater lake. */
function Crater() {
  return (
    <>
      <Ground far="#f0e4c6" middle="#e2d0a6" near="#d3bd8c" />
      <g stroke="#5d4b38" stroke-width="1.6">
        <path d="M-72 26C-44 12-34-18-24-44H24C34-18 44 12 72 26Q0 50-72 26Z" fill="#a8947a" />
        <path
          d="M12-40H24C34-18 44 12 70 26L30 35C24 10 14-10 12-40Z"
          fill="#8d7a62"
          stroke="none"
        />
        <path d="M-24-44-32-23l10-5 5 11 9-10 9 12 8-13 11 8 3-8 9 5L24-44Z" fill="#fbf7ee" />
        <ellipse cy="-44" rx="24" ry="7.5" fill="#77654f" />
        <ellipse cy="-42.5" rx="15" ry="4" fill="#6cc3d6" stroke="none" />
        <path d="M-22-4q-6 14-18 24M-4 0l-3 24" fill="none" stroke="#8d7a62" stroke-width="2.4" />
      </g>
      <path d="M-68-22a7 7 0 0 1 9-9 9 9 0 0 1 17 2 4 4 0 0 1 0 7Z" fill="#fff" />
      <Scatter
        at={[
          [-40, 54, 1],
          [38, 56, 1],
          [0, 72, 1],
        ]}
      >
        <Tuft stroke="#a48c58" />
      </Scatter>
    </>
  );
}

const SCENES: Record<Resource | "barren", ComponentType> = {
  clay: ClayPit,
  lumber: Forest,
  horsehair: Pasture,
  tangerine: Grove,
  basalt: LavaField,
  barren: Crater,
};

export function Landscape({ resource }: { resource: Resource | null }) {
  const Scene = SCENES[resource ?? "barren"];
  return (
    <>
      <Scene />
      <path d={TILE_OUTLINE} fill="none" stroke="#4a3820" stroke-opacity=".45" stroke-width="2" />
    </>
  );
}
