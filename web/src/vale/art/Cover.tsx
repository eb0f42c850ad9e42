/** The game's picture on the home page. */

const FAMILIES = ["#f0805a", "#67b7e6", "#c9a56a", "#f3a6c8", "#b79af5"];
const STARS =
  "M40 30h.1M96 62h.1M140 22h.1M188 44h.1M342 26h.1M388 58h.1M432 20h.1M486 44h.1M66 84h.1M300 12h.1";

export function Cover() {
  return (
    <>
      <rect width="520" height="170" fill="#35305f" />
      <circle cx="260" cy="120" r="130" fill="#453c78" />
      <circle cx="260" cy="120" r="88" fill="#5d4b91" />
      <path d={STARS} stroke="#fff6e6" stroke-width="2.6" />
      <circle cx="260" cy="108" r="42" fill="#fbe9c6" />
      <path
        d="M260 100q-8-16-30-14 8 4 8 11 7-2 10 5 6-1 9 4-2 9-11 12 14 1 18-11 4-5 9-5 2-7 9-6 0-7 8-12-18 0-26 13l2-9 5-2-7-2z"
        fill="#35305f"
      />
      <path
        d="M0 70l50 24 44-30 66 58 36-8 64 40 62-42 34 8 70-62 42 34 52-26v104H0z"
        fill="#2b4a63"
      />
      <path d="M0 116q120-6 250 54H0zM520 110q-130 0-250 60h250z" fill="#1f5753" />
      <path d="M254 150q16 6-22 20h58q-2-14-24-20z" fill="#a5dbe0" />
      {FAMILIES.map((fill, index) => (
        <g key={fill} transform={`rotate(${(index - 2) * 32} 260 120) translate(260 32)`}>
          <path d="M0-13l9 13-9 13-9-13z" fill={fill} />
          <path d="M0-13v26L-9 0z" fill="#fff" opacity=".3" />
        </g>
      ))}
    </>
  );
}
