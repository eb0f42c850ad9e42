import {
  all,
  around,
  at,
  blush,
  both,
  crown,
  type Drawings,
  dot,
  drop,
  eye,
  eyes,
  fill,
  glare,
  line,
  oval,
  shutEyes,
  slant,
  smile,
  snowflake,
  tube,
  waves,
} from "./pen";

const serpentHead = (x: number, y: number, degrees: number) =>
  at(
    x,
    y,
    1,
    all(
      both(fill("gold", "M4-3L10-7 7 2Z"), fill("teal", "M0-7Q7-7 7 0L3 9H0")),
      glare("white", 1, 1, 0.65),
      line("red", "M0 9V12L-1.5 14M0 12L1.5 14", 1),
    ),
    degrees,
  );

export const WATER: Drawings = {
  yuki_onna: () =>
    all(
      both(fill("coal", "M0 6C14 6 15 20 15 30Q15 46 20 58H0")),
      fill("white", "M-17 61Q-16 41 0 39Q16 41 17 61Z"),
      line("blue", "M-6 41L3 53M6 41L-5 58", 1.8),
      oval("ice", 0, 25, 9.5, 12),
      fill("coal", "M-11 21Q-10 9 0 9T11 21Z"),
      shutEyes(4.5, 26),
      dot("blue", 0, 32.5, 1.3),
      snowflake(-24, 16, 1),
      snowflake(24, 28, 0.9),
      snowflake(-25, 42, 0.7),
    ),
  kappa: () =>
    all(
      oval("bark", 0, 49, 21, 13),
      oval("leaf", 0, 51, 14, 11),
      oval("sand", 0, 53, 9, 8),
      line("clay", "M-8 52H8M0 46V60"),
      oval("leaf", 0, 28, 17, 15),
      fill("pine", "M-13 12L-22 23-14 21-13 26-7 21-4 25 0 20 4 25 7 21 13 26 14 21 22 23 13 12Z"),
      oval("sky", 0, 12, 12, 4),
      drop("sky", 0, 5, 0.55),
      both(oval("white", 8, 29, 3.6)),
      eyes(7.5, 29, 2),
      fill("gold", "M-9 36Q0 29 9 36Q0 44-9 36ZH9"),
    ),
  sea_spirit: () =>
    all(
      both(tube("pink", "M4 34Q0 42 5 48T4 60", 2.4), tube("sky", "M13 34Q10 42 16 46T18 57", 2)),
      both(fill("ice", "M0 8C14 8 21 20 21 33Q18 39 14 34Q10 40 7 35Q3 40 0 36")),
      line("white", "M-14 21Q-12 14-6 12", 2),
      eyes(7, 25, 2.3),
      smile(28),
      blush(12, 29),
      oval("ice", 25, 12, 2.5),
      oval("ice", -26, 42, 2),
      oval("ice", 27, 42, 1.5),
    ),
  undine: () =>
    all(
      oval("ice", 0, 56, 24, 5),
      both(drop("sky", 23, 40, 0.7, 35), drop("sky", 20, 22, 0.5, 25)),
      fill("blue", "M4 3C4 16 18 24 18 39A18 17 0 0 1-18 39C-18 24-4 18 4 3Z"),
      fill("ice", "M-12 40Q-2 37 4 27Q6 35 12 39C12 55-12 55-12 40Z"),
      eyes(5, 42, 1.9),
      smile(46, 2),
      blush(8, 46),
      line("sky", "M-11 30Q-8 23-3 19", 2),
    ),
  nessie: () =>
    all(
      tube("teal", "M3 54C3 36 15 36 15 54M22 54Q22 43 28 41", 5.5),
      fill("teal", "M-16 55C-18 40-8 30-12 22C-30 27-31 13-20 11C-12 3-1 8-1 22C-1 34-7 42-4 55Z"),
      tube("teal", "M-12 7L-11 3", 1.4),
      eye(-14, 14, 1.9),
      line("ink", "M-25 19Q-20 21-16 19"),
      dot("mint", -5, 26, 1.3),
      dot("mint", -7, 33, 1.6),
      dot("mint", -10, 41, 1.3),
      waves("blue", 52),
    ),
  hae_tae: () =>
    all(
      around(0, 32, 11, all(oval("teal", 0, -19, 7), line("ink", "M-2-21a2.5 2.5 0 1 1 3 2", 0.9))),
      oval("sand", 0, 33, 17, 16),
      fill("gold", "M-3.5 20L0 3 3.5 20Z"),
      both(oval("white", 8, 29, 4.2), tube("red", "M3 24Q8 19 13 24", 1.6)),
      eyes(7.5, 29, 2.2),
      fill("wine", "M-11 39Q0 43 11 39Q8 47 0 47T-11 39Z"),
      both(fill("white", "M5 41L7 47 9 40Z")),
      fill("clay", "M-5 36Q0 30 5 36Q0 40-5 36Z"),
      oval("gold", 0, 56, 5),
      line("ink", "M0 57V61M-5 55H5"),
    ),
  snail_maiden: () =>
    all(
      fill("mint", "M-22 38Q-28 59-14 59H30Q22 50 0 48L-10 36Z"),
      oval("sand", 10, 38, 18),
      line("clay", "M10 38a3 3 0 0 1 5 3a7 7 0 0 1-13-3a11 11 0 0 1 21-3a15 15 0 0 1-9 19", 2),
      at(
        -15,
        0,
        1,
        all(
          tube("gold", "M2 9H14", 1.2),
          oval("coal", 4, 10, 4.5),
          oval("coal", 0, 21, 10.5),
          fill("pink", "M-10 46Q-9 32 0 32T10 46Z"),
          line("red", "M0 37L4 48M0 37L-3 45", 1.6),
          fill("skin", "M-8 23Q-2 21 0 16Q2 21 8 23C8 35-8 35-8 23Z"),
          shutEyes(3.6, 25),
          smile(28.5, 1.4),
        ),
      ),
    ),
  undine_queen: () =>
    all(
      both(
        fill("blue", "M0 12C14 12 17 22 17 32Q18 42 28 41Q28 49 20 49Q24 56 29 55Q20 64 0 60"),
        line("sky", "M14 30Q14 44 22 45M12 46Q14 55 21 58", 1.4),
      ),
      fill("teal", "M-13 61Q-12 43 0 43T13 61Z"),
      both(fill("ice", "M0 18Q5 25 10 26Q10 38 0 41")),
      crown("gold", 16, 1.15),
      oval("white", 0, 11, 1.8),
      eyes(4.5, 30, 1.6),
      smile(35, 2),
      both(oval("white", 6, 47, 1.7), oval("white", 3.2, 50, 1.7)),
      drop("sky", 0, 55, 0.6),
    ),
  yuki_onna_exalted: () =>
    all(
      around(0, 27, 8, fill("sky", "M0-12L4-20 0-27-4-20Z")),
      both(
        fill("white", "M0 11C13 11 14 22 14 30Q15 42 26 50L12 54H0"),
        fill("navy", "M0 40Q14 41 27 61H0"),
      ),
      line("ice", "M-6 42L3 53M6 42L-5 59", 2),
      oval("ice", 0, 28, 9, 11),
      both(fill("white", "M0 13Q12 14 10 28Q4 25 0 18")),
      crown("sky", 15, 0.75),
      glare("blue", 1.5, 30, 0.75),
      dot("navy", 0, 35, 1.2),
      snowflake(15, 56, 0.6),
      snowflake(-15, 56, 0.6),
    ),
  hydra: () =>
    all(
      both(tube("pine", "M6 54C26 52 10 34 20 24", 6)),
      tube("pine", "M0 54C-7 40 6 30 0 14", 6),
      oval("pine", 0, 54, 14, 7),
      serpentHead(0, 11, 0),
      serpentHead(21, 23, -20),
      serpentHead(-21, 23, 20),
      waves("blue", 55),
    ),
  leviathan: () =>
    all(
      fill("navy", "M12 50Q24 42 20 24L12 13Q20 13 23 19Q25 12 31 11Q31 21 27 25Q33 48 20 57Z"),
      fill("sky", "M-14 17L-10 6-5 15 2 7 4 19 12 15 11 28Z"),
      fill("navy", "M-30 26Q-22 12-4 16Q18 22 19 56H-10Q-24 54-28 43L-9 37Z"),
      fill(
        "white",
        "M-28 27L-27 33-23 30-21 36-18 32-15 38-12 35-10 38-13 41-16 36-19 42-22 37-26 43",
      ),
      slant("gold", -12, 26, 1.1),
      line("sky", "M3 33Q6 38 3 44M8 32Q11 38 8 45", 1.4),
      waves("blue", 53),
    ),
  triton: () =>
    all(
      tube("teal", "M-8 42C-8 60 16 60 18 46", 9),
      fill("sky", "M18 48L10 36Q17 36 19 41Q22 35 30 37Z"),
      fill("skin", "M-18 30H2L-2 45H-14Z"),
      tube("skin", "M0 31L9 29 9 22M-17 31L-22 41", 3.4),
      oval("pine", -9, 17, 10),
      oval("skin", -7, 20, 7, 8),
      fill("pine", "M-16 18Q-12 7 0 13Q-6 18-16 18Z"),
      eye(-5, 19, 1.2),
      fill("pink", "M-1 23L10 11Q14 3 21 5Q18 12 24 18Q18 24 12 21Z"),
      line("ink", "M6 16L9 21M10 11Q11 18 16 22"),
      line("white", "M25 9L29 6M27 13H31", 1.4),
    ),
  water_giant: () =>
    all(
      both(
        fill("blue", "M0 27H12Q30 26 29 50Q25 58 19 52L17 42 14 58H0"),
        line("sky", "M17 32Q25 33 25 44M3 42Q8 44 11 40", 1.8),
      ),
      fill("blue", "M-11 30C-16 10-4 1 9 4Q19 7 17 15Q12 10 9 14Q13 20 11 30Q0 40-11 30Z"),
      fill("white", "M-8 9Q2-1 13 5Q20 9 17 15Q14 11 11 12Q8 7 5 10Q2 6-1 10Q-4 7-8 9Z"),
      glare("white", 1.5, 23, 1),
      line("ink", "M-4 30Q0 28 4 30"),
      waves("sky", 55),
    ),
  charybdis: () =>
    all(
      around(0, 32, 7, fill("blue", "M-12-12Q-8-31 14-28Q4-24 12-12Z")),
      oval("navy", 0, 32, 21),
      around(0, 32, 5, line("sky", "M-8-16Q4-22 14-13", 1.6)),
      oval("wine", 0, 32, 14),
      dot("ink", 0, 32, 8),
      around(0, 32, 10, fill("white", "M-3.4-13.5L1-6 3.4-13.5Z")),
    ),
  poseidon: () =>
    all(
      tube("gold", "M22 61V7M15 8V15Q22 22 29 15V8", 2),
      fill("gold", "M22 1L25 8H19ZM15 4L17.5 10H12.5ZM29 4L31.5 10H26.5Z"),
      at(
        -8,
        0,
        1,
        all(
          both(
            fill("teal", "M0 40H12Q21 44 22 61H0"),
            fill("ice", "M0 13Q15 13 14 28Q19 34 14 39Q16 47 9 48Q8 56 0 59"),
          ),
          oval("skin", 0, 27, 9, 10),
          both(
            fill("white", "M0 32Q7 30 11 38Q4 40 0 35"),
            line("sky", "M4 42Q7 46 3 51"),
            line("white", "M2 24L7 22", 2),
          ),
          eyes(4, 27, 1.3),
          crown("gold", 18, 1.15),
        ),
      ),
    ),
};
