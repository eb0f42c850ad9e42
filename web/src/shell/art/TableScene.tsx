function Chair({ x }: { x: number }) {
  return (
    <path
      transform={`translate(${x})`}
      d="M-22 138V92a22 20 0 0 1 44 0v46M-11 76v62M0 72v66M11 76v62M-29 140h58M-20 142l-7 48M20 142l7 48M-23 168h46"
    />
  );
}

function Bot({ x, colour }: { x: number; colour: string }) {
  return (
    <g style={{ color: colour }} transform={`translate(${x})`}>
      <path d="M-24 132v-10a18 18 0 0 1 18-18h12a18 18 0 0 1 18 18v10z" fill="currentColor" />
      <path d="M0 66v-9" stroke="currentColor" stroke-width="3" />
      <circle cy="55" r="4" fill="currentColor" />
      <rect x="-22" y="65" width="44" height="36" rx="13" fill="currentColor" />
      <rect x="-16" y="72" width="32" height="22" rx="9" fill="#fff6e6" />
      <path
        d="M-5 79v3M5 79v3M-3 87q3 2.5 6 0"
        transform="translate(4)"
        fill="none"
        stroke="#2c241c"
        stroke-width="2.6"
      />
      {[-16, 0, 16].map((angle) => (
        <rect
          key={angle}
          x="-6"
          y="109"
          width="12"
          height="18"
          rx="2"
          transform={`rotate(${angle} 0 142)`}
          fill="#fff6e6"
          stroke="#2c241c"
          stroke-opacity=".3"
        />
      ))}
    </g>
  );
}

/** Three bots with their cards dealt, looking at the chair that is left. */
export function TableScene() {
  return (
    <svg
      class="table-scene"
      viewBox="0 0 400 200"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      <path d="M322 36h28l46 154H276z" fill="#f2c14e" opacity=".2" />
      <ellipse cx="336" cy="190" rx="60" ry="6" fill="#f2c14e" opacity=".4" />
      <ellipse cx="140" cy="190" rx="120" ry="6" fill="var(--line)" />
      <path d="M336 0v18" stroke="var(--muted)" stroke-width="2" />
      <circle cx="336" cy="37" r="7" fill="#f2c14e" />
      <path d="M314 37a22 20 0 0 1 44 0z" fill="var(--muted)" />
      <Bot x={66} colour="#3f86cf" />
      <Bot x={138} colour="#dfa521" />
      <Bot x={210} colour="#9668c4" />
      <path d="M52 142l-10 47M228 142l10 47" stroke="#7a5234" stroke-width="8" />
      <rect x="34" y="138" width="212" height="12" rx="3" fill="#7a5234" />
      <rect x="14" y="130" width="252" height="11" rx="5.5" fill="#a8764a" />
      <rect x="243" y="117" width="13" height="13" rx="3" fill="#fff6e6" stroke="#7a5234" />
      <path d="M246.5 120.5h.1M249.5 123.5h.1M252.5 126.5h.1" stroke="#2c241c" stroke-width="2.2" />
      <g fill="none" stroke="var(--accent)" stroke-width="5">
        <Chair x={336} />
      </g>
    </svg>
  );
}
