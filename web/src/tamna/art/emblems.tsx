/** The pictures on cards and badges, each within 24 units of its origin. */

import type { ComponentType } from "preact";
import type { Development, Resource } from "../position";
import { Hareubang, HorseHead, INK, Jar, Logs, Placed, Tangerine } from "./things";

/** A general's plumed helmet. */
function Helmet() {
  return (
    <g stroke={INK} stroke-width="1.6">
      <path d="M-14 0-21 19l11 3 3-14H7l3 14 11-3L14 0Z" fill="#c8372d" />
      <path d="M-8 1H8V11Q0 21-8 11Z" fill="#f3c99a" />
      <path d="M-5 6l3 1M5 6 2 7M-5 13q5-4 10 0" fill="none" />
      <path d="M0-21C8-27 17-22 19-13 12-17 7-17 1-16Z" fill="#c8372d" />
      <path d="M-14 0C-14-10-6-14 0-17 6-14 14-10 14 0Z" fill="#4a5666" />
      <path d="M0-23V-2" stroke="#f2c14e" stroke-width="2.6" />
      <path d="M-16-2H16V2Q6 1 0 5-6 1-16 2Z" fill="#f2c14e" />
      <path d="M-14 9h0M-16 15h0M14 9h0M16 15h0" stroke="#f2c14e" stroke-width="2.4" />
    </g>
  );
}

function Camellia() {
  return (
    <g stroke="#6b1420" stroke-width="1.4">
      <path
        d="M4 8C8 22 18 22 23 20 23 10 14 4 4 8ZM-4 8C-8 22-18 22-23 20-23 10-14 4-4 8Z"
        fill="#2f7d46"
        stroke="#143d22"
      />
      {[0, 72, 144, 216, 288].map((turn) => (
        <path
          key={turn}
          d="M0 0C-17-8-9-22 0-19 9-22 17-8 0 0Z"
          transform={`translate(0 -2) rotate(${turn})`}
          fill="#e23b4a"
        />
      ))}
      <circle cy="-2" r="6" fill="#ffd65c" />
      <path d="M-2-4h0M2-4h0M0 0h0" stroke-width="1.8" />
    </g>
  );
}

function Basket() {
  return (
    <g stroke="#4a2c10" stroke-width="1.6">
      <Placed x={-9} y={-9} size={0.55}>
        <Jar />
      </Placed>
      <Placed x={9} y={-8} size={0.6}>
        <Tangerine />
      </Placed>
      <path d="M-20 2-15 21H15L20 2Z" fill="#d9a557" />
      <path d="M-18 9H18M-16 15H16M-9 3l2 18M0 3V21M9 3 7 21" stroke="#96652a" stroke-width="1.2" />
      <rect x="-22" y="-2" width="44" height="5.5" rx="2.7" fill="#b9803a" />
    </g>
  );
}

function Pouch() {
  return (
    <g stroke={INK} stroke-width="1.6">
      <path d="M-7-10-14-21l9 2 5-4 5 4 9-2L7-10Z" fill="#8e5cc4" />
      <path d="M-7-10C-28 2-24 22 0 22S28 2 7-10Z" fill="#7443ad" />
      <path d="M-9-10H9M7-10q9 0 12 7" fill="none" stroke="#f2c14e" stroke-width="3" />
      <circle cy="8" r="8.5" fill="#f2c14e" />
      <path d="M-2.5 5.5h5v5h-5Z" fill="#7443ad" />
    </g>
  );
}

/** A path that winds between two hills. */
function Trail() {
  return (
    <g stroke={INK} stroke-width="1.6">
      <circle cx="12" cy="-15" r="6" fill="#ffb02e" />
      <path d="M-23 21V0Q-12-22 2-8 14-14 23-2V21Z" fill="#6fb25a" />
      <path d="M-14 21C-8 12 8 10 0 3S-2-6 1-8H4C2-3 20 2 14 12Q11 17 10 21Z" fill="#f6e3b4" />
      <path d="M-1 19l3-4M6 10V6" stroke="#a8793c" />
    </g>
  );
}

function CardBack() {
  return (
    <g stroke={INK} stroke-width="1.8">
      <rect x="-15" y="-21" width="30" height="42" rx="4" fill="#4d3f8f" />
      <path d="M0-13 4-4 10 0 4 4 0 13-4 4-10 0-4-4Z" fill="#f2c14e" stroke="none" />
    </g>
  );
}

function Hand() {
  return (
    <g stroke={INK} stroke-width="1.8">
      <rect x="-18" y="-18" width="26" height="37" rx="4" fill="#d9b878" transform="rotate(-12)" />
      <g transform="rotate(10)">
        <rect x="-7" y="-19" width="26" height="37" rx="4" fill="#fbf0d4" />
        <path d="M6-8l7 4v8L6 8-1 4V-4Z" fill="#e08a2e" stroke="none" />
      </g>
    </g>
  );
}

function Bank() {
  return (
    <g stroke={INK} stroke-width="1.8">
      <path d="M-16-4V19H16V-4Z" fill="#f3dfb2" />
      <path d="M-6 19V4H6V19ZM0 4V19" fill="#9a622d" />
      <path d="M-23-9Q-14-9-10-19H10Q14-9 23-9 21-2 14-2H-14Q-21-2-23-9Z" fill="#4a5666" />
    </g>
  );
}

function Swap() {
  return (
    <g stroke={INK} stroke-width="1.8">
      <path d="M-17-14H6v-7L21-10 6 1V-6H-17Z" fill="#f5a531" />
      <path d="M17 6H-6V-1L-21 10-6 21V14H17Z" fill="#3aa6a0" />
    </g>
  );
}

export type EmblemName = Resource | Development | "development" | "hand" | "bank" | "swap";

export const EMBLEMS: Record<EmblemName, ComponentType> = {
  clay: Jar,
  lumber: Logs,
  horsehair: HorseHead,
  tangerine: Tangerine,
  basalt: Hareubang,
  general: Helmet,
  point: Camellia,
  plenty: Basket,
  monopoly: Pouch,
  roads: Trail,
  development: CardBack,
  hand: Hand,
  bank: Bank,
  swap: Swap,
};
