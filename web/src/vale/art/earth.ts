import {
  all,
  at,
  batWing,
  blush,
  both,
  type Drawings,
  dot,
  eye,
  eyes,
  fill,
  flat,
  glare,
  leaf,
  line,
  oval,
  smile,
  tube,
} from "./pen";

const snake = (degrees: number) =>
  at(
    0,
    34,
    1,
    all(
      tube("pine", "M0-10C-7-15 6-19 0-25", 3.2),
      oval("leaf", 1, -26, 4, 3),
      dot("ink", 2, -26.5, 0.8),
    ),
    degrees,
  );

const hound = (x: number, y: number, degrees: number) =>
  at(
    x,
    y,
    1,
    all(
      both(fill("coal", "M2-8L9-17 10-3Z"), fill("slate", "M0-9Q11-9 10 2L5 12H0")),
      fill("red", "M-3 11V15Q0 18 3 15V11Z"),
      oval("stone", 0, 8, 5.5, 4.5),
      oval("ink", 0, 6, 2, 1.2),
      glare("orange", 1.5, 1, 0.85),
    ),
    degrees,
  );

export const EARTH: Drawings = {
  young_forest_spirit: () =>
    all(
      tube("pine", "M0 24Q-1 18 1 15", 1.4),
      leaf("leaf", 1, 16, 1.15, 55),
      leaf("leaf", 0, 17, 0.9, -55),
      both(tube("sand", "M5 52V59", 3.4), tube("sand", "M12 44L19 40", 2.6)),
      fill("sand", "M-14 34H14Q15 52 0 56Q-15 52-14 34Z"),
      fill("clay", "M-17 35Q-15 22 0 22T17 35Q0 31-17 35Z"),
      line("bark", "M-9 26L-7 30M-1 25V29M8 26L6 30"),
      eyes(5.5, 41, 2),
      smile(45, 2),
      blush(9, 45),
    ),
  goblin: () =>
    all(
      fill("bark", "M-14 61Q-13 44 0 44T14 61Z"),
      both(
        fill("leaf", "M11 22L31 15Q27 33 12 35Z"),
        flat("pink", "M15 25L26 20Q23 29 15 31Z"),
        fill("leaf", "M0 12Q15 12 15 28Q14 42 0 47"),
      ),
      line("ink", "M-3 12L-5 6M0 12V5M3 12L5 7"),
      glare("gold", 3, 27, 1.2),
      fill("wine", "M-9 36Q0 40 9 35Q5 43 0 43T-9 36Z"),
      fill("white", "M-6 37L-4 41-2 38ZM2 38L4 41 6 37Z"),
      fill("leaf", "M-2 27Q-6 36 0 37Q6 36 2 27"),
      oval("gold", 19, 51, 6),
      line("clay", "M19 48V54", 1.6),
      oval("leaf", 15, 57, 4, 3),
    ),
  forest_spirit: () =>
    all(
      both(
        tube("bark", "M6 26L14 14 13 6M14 14L24 12", 2.6),
        oval("pine", 19, 20, 9, 7),
        oval("leaf", 13, 11, 10, 8),
      ),
      oval("leaf", 0, 10, 10, 8),
      both(
        fill("clay", "M0 22L5 17 7 23 13 20Q10 44 14 53L23 60H9L5 57 0 61"),
        tube("clay", "M12 42L22 36", 2.6),
        leaf("leaf", 22, 36, 0.6, 30),
        oval("mint", 5.5, 34, 2.6, 3.2),
        line("bark", "M8 42L9 53M3 27V23"),
      ),
      smile(42, 3),
      line("bark", "M0 48V55"),
      dot("pink", -13, 9, 1.6),
      dot("pink", 8, 7, 1.6),
      dot("pink", 21, 19, 1.6),
    ),
  gargoyle: () =>
    all(
      both(batWing("slate", 6, 29, 1.1, -10)),
      fill("stone", "M-19 54H19L16 62H-16Z"),
      both(oval("stone", 12, 46, 6, 8)),
      oval("stone", 0, 41, 10, 12),
      both(tube("stone", "M8 36L5 53", 4), line("ink", "M4 52V56M7 52V56", 0.8)),
      both(
        fill("slate", "M4 15Q10 13 9 5Q16 12 9 20Z"),
        fill("stone", "M0 14Q9 14 10 21L15 19 10 28Q7 35 0 35"),
      ),
      glare("violet", 1.5, 24, 0.9),
      line("ink", "M-6 30Q0 28 6 30"),
      both(fill("white", "M3 29.5L4.5 34 6 30Z")),
    ),
  basilisk: () =>
    all(
      tube("pine", "M27 42Q30 57 8 56H-10C-24 56-22 44-10 45H4C18 45 16 34 6 30", 7),
      line("gold", "M-10 56H12M-10 45H4", 1.4),
      fill("red", "M-10 15Q-14 4-6 8Q-4 0 1 6Q8 1 8 10Q16 9 11 20Z"),
      oval("red", -10, 31, 3, 5),
      fill("leaf", "M-13 17Q-2 8 9 16Q15 24 13 34L8 31 5 36 1 31Q-9 31-13 26Z"),
      fill("gold", "M-12 17Q-22 17-25 26L-12 26Z"),
      oval("gold", -4, 20, 4),
      oval("ink", -4, 20, 0.6, 2.6),
      line("ink", "M-10 16L1 15", 1.6),
    ),
  troll: () =>
    all(
      tube("bark", "M22 60L24 36", 3.4),
      fill("bark", "M20 42Q15 14 24 12Q33 14 28 42Z"),
      dot("stone", 24, 20, 1.5),
      dot("stone", 23, 29, 1.5),
      at(
        -6,
        0,
        1,
        all(
          both(
            fill("slate", "M0 28Q24 26 24 61H0"),
            oval("stone", 15, 28, 4, 5),
            fill("stone", "M0 13Q12 13 13 28Q19 49 0 50"),
          ),
          fill("pine", "M-11 19L-9 8-4 12 0 5 4 12 10 8 11 19Q0 15-11 19Z"),
          eyes(6, 26, 1.5),
          line("ink", "M-10 23L-3 24M10 23L3 24M-10 42Q0 39 10 42"),
          oval("pink", 0, 32, 5, 6),
          both(fill("bone", "M6 41L10 33 11 42Z")),
        ),
      ),
    ),
  goblin_soldier: () =>
    all(
      tube("bark", "M-23 61V16", 1.8),
      fill("stone", "M-23 2L-19 13-23 19-27 13Z"),
      fill("slate", "M-14 61Q-14 42 0 42T14 61Z"),
      both(fill("leaf", "M10 27L24 24Q20 35 10 36Z")),
      oval("leaf", 0, 32, 12, 12),
      fill("red", "M0 12Q0 0 13 5Q6 6 4 13Z"),
      both(fill("stone", "M0 11Q13 12 13 25L15 28H2L0 35")),
      glare("gold", 3, 33, 0.85),
      line("ink", "M-5 40H5"),
      both(fill("white", "M2 40L3.5 37 5 40Z")),
      oval("clay", 16, 50, 12),
      line("bark", "M11 40V60M21 40V60"),
      oval("stone", 16, 50, 3.5),
    ),
  medusa: () =>
    all(
      ...[-115, -78, -40, 0, 40, 78, 115].map(snake),
      fill("plum", "M-14 62Q-12 49 0 49T14 62Z"),
      both(fill("mint", "M0 21Q12 21 12 35Q10 47 0 51")),
      tube("gold", "M-11 27Q0 20 11 27", 1.8),
      oval("red", 0, 24, 2),
      glare("gold", 2, 36, 1.05),
      fill("wine", "M-3.5 44Q0 41.5 3.5 44Q0 47-3.5 44Z"),
    ),
  cerberus: () =>
    all(
      fill("coal", "M-20 61Q-22 32 0 28Q22 32 20 61Z"),
      tube("red", "M-16 48Q0 57 16 48", 3),
      both(fill("bone", "M6 53L9 59 11 51Z")),
      hound(-19, 33, -22),
      hound(19, 33, 22),
      hound(0, 21, 0),
    ),
  mimic: () =>
    all(
      fill("wine", "M-21 22H21L19 42H-19Z"),
      fill("clay", "M-22 40H22L20 59H-20Z"),
      fill("clay", "M-24 23Q-24 7-12 7H12Q24 7 24 23Z"),
      both(
        fill("gold", "M14 7Q19 10 19 23H15Q15 12 11 7ZM14 40H18L17 59H13Z"),
        fill("white", "M0 23L3.5 30 7 23 10.5 30 14 23 18 31 21 23ZM6 40L9 34 12 40 16 33 20 40Z"),
      ),
      glare("gold", 3, 18, 1.1),
      fill("pink", "M-6 36Q0 32 6 36Q5 46 8 51Q6 58-1 55Q-7 50-6 36ZM0 37Q-1 45 2 50"),
    ),
  mud_slime: () =>
    all(
      fill(
        "bark",
        "M-29 56Q-30 51-22 50C-20 32-16 16 0 16S20 32 22 49Q31 51 29 56Q24 61 14 58Q4 63-8 59Q-22 62-29 56Z",
      ),
      flat(
        "clay",
        "M-16 30Q-12 18 0 18T16 30Q15 37 12 30Q9 25 6 28Q2 31 0 26Q-5 24-8 28Q-13 38-16 30Z",
      ),
      oval("white", -7, 37, 4.5),
      oval("white", 7, 38, 3.4),
      eye(-6, 37.5, 2),
      eye(6.5, 38, 1.6),
      fill("ink", "M-7 47Q0 44 7 47Q4 53 1 50Q-4 54-7 47Z"),
      oval("clay", 20, 17, 3),
      oval("clay", 25, 9, 1.8),
      leaf("leaf", -3, 17, 0.7, -25),
    ),
  rock_golem: () =>
    all(
      both(fill("bark", "M3 48H13L16 61H3Z"), fill("clay", "M17 34L27 32 31 48 25 56 16 51Z")),
      fill("clay", "M-16 24H16L13 46 4 52-12 48Z"),
      both(fill("sand", "M12 23L22 18 29 26 26 36 15 35Z")),
      fill("violet", "M16 21L17 9 22 4 24 12 22 20ZM-18 20L-24 10-26 17-24 22Z"),
      fill("sand", "M-10 15L-3 9 8 11 11 24 4 31-8 29Z"),
      both(oval("violet", 4.5, 20, 2)),
      line("ink", "M-4 26H3M-8 35L-3 39-5 45M4 36L9 40"),
    ),
  stone_golem: () =>
    all(
      both(fill("slate", "M3 50H14V61H3Z"), fill("stone", "M18 27H29V41H18ZM17 41H30V55H17Z")),
      fill("stone", "M-17 26H17V42L13 51H-13L-17 42Z"),
      fill("stone", "M-11 6H11V28H-11Z"),
      fill("leaf", "M-12 5H5Q4 11-1 9Q-4 14-7 10L-12 13ZM18 26H30V31Q24 34 18 29Z"),
      both(fill("sky", "M2.5 16H8V19.5H2.5Z")),
      line("ink", "M-5 24H5M-17 35H-9M9 35H17M-9 44V51M9 44V51"),
      fill("violet", "M0 32L6 39 0 46-6 39Z"),
    ),
  behemoth: () =>
    all(
      both(
        fill("plum", "M0 8L6 12 13 9 16 16 24 16 24 24 30 30 27 61H0"),
        fill("bone", "M10 23Q24 24 23 4Q36 27 13 32Z"),
        fill("violet", "M0 17Q14 17 15 31L12 52Q8 58 0 58"),
      ),
      glare("gold", 4, 33, 1.1),
      oval("plum", 0, 46, 9, 6),
      both(dot("ink", 4, 45.5, 1.6), fill("bone", "M8 55Q20 56 19 39Q15 50 9 50Z")),
      fill("bone", "M-3.5 40L0 27 3.5 40Z"),
      line("ink", "M-6 54H6"),
    ),
  sand_giant: () =>
    all(
      both(
        fill("sand", "M0 34H14Q26 36 27 54H0"),
        fill("gold", "M0 6Q13 6 16 16L22 36 11 44H0"),
        line("blue", "M11 15L15 14M11 22L17 21M11 29L19 28M11 36L20 35", 2.2),
        fill("sand", "M0 16H10V31Q8 39 0 40"),
      ),
      fill("clay", "M-2.5 40H2.5L3 48H-3Z"),
      oval("blue", 0, 12, 2, 3),
      glare("white", 1.5, 25, 0.95),
      line("ink", "M-3 35H3M0 26L-2 31H1"),
      fill("clay", "M-31 58Q-18 44 0 54Q16 46 31 58Q0 66-31 58Z"),
      dot("clay", -26, 30, 1),
      dot("clay", 27, 24, 1.3),
      dot("clay", -24, 20, 1.3),
    ),
};
