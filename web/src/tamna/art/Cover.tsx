/** The game's picture on the home page. */

const FIELDS = ["#e9a23b", "#5d8f55", "#c9714a", "#a9c26b", "#6f7480", "#e9a23b", "#5d8f55"];

export function Cover() {
  return (
    <>
      <rect width="520" height="170" fill="#fbdfae" />
      <circle cx="388" cy="66" r="34" fill="#f59a3c" />
      <path d="M388 34q8-16 26-12-6 16-26 12" fill="#4f8450" />
      <path d="M52 44h64M84 56h56M440 78h50" stroke="#fff6e6" stroke-width="7" />
      <path d="M40 118Q180 100 228 42l18 6 20-2 14-6q50 62 200 78z" fill="#6f9a73" />
      <path d="M280 40q50 62 200 78H300q-4-40-34-72z" fill="#56825f" />
      <rect y="112" width="520" height="58" fill="#4f9fae" />
      <path
        d="M18 134q7-6 14 0t14 0M462 128q7-6 14 0t14 0M476 154q7-6 14 0t14 0M30 158q7-6 14 0"
        fill="none"
        stroke="#d6eeee"
        stroke-width="2.5"
      />
      {FIELDS.map((fill, index) => (
        <path
          key={index}
          transform={`translate(${125 + index * 45} ${index % 2 ? 145 : 121})`}
          d="M0-16l45 8V8L0 16-45 8V-8z"
          fill={fill}
          stroke="#fbe9c6"
          stroke-width="3"
        />
      ))}
      <path d="M204 128v-13l11-10 11 10v13z" fill="#bd3529" stroke="#fff6e6" stroke-width="2" />
      <path d="M292 128v-19l9-9 9 9v5h12v14z" fill="#1f62b0" stroke="#fff6e6" stroke-width="2" />
      <path d="M234 133l20-8" stroke="#bd3529" stroke-width="5" />
    </>
  );
}
