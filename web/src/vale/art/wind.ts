import {
  all,
  around,
  at,
  birdWing,
  both,
  cloud,
  type Drawings,
  dot,
  eye,
  eyes,
  fill,
  flame,
  glare,
  leaf,
  line,
  oval,
  slant,
  smile,
  spark,
  tube,
} from "./pen";

const HORSE = "M-6 13Q-13 14-17 22L-27 34Q-27 41-20 40L-9 34Q-6 44-13 60H17Q18 24 2 14L0 5Z";

const seed = (x: number, y: number) =>
  at(x, y, 1, all(line("bark", "M0 0V6", 0.8), fill("white", "M-4-2Q0-6 4-2L0 1Z")), 30);

export const WIND: Drawings = {
  dandelion_spirit: () =>
    all(
      tube("pine", "M-4 40Q-1 52-5 61", 2),
      leaf("leaf", -3, 57, 1.1, 65),
      leaf("leaf", -4, 57, 1.1, -65),
      around(-4, 25, 12, oval("white", 0, -15, 5.5)),
      dot("white", -4, 25, 16),
      around(-4, 25, 12, line("stone", "M0-11V-16", 0.8)),
      at(-4, 0, 1, all(oval("gold", 0, 25, 10), eyes(4, 24, 1.6), smile(28, 2))),
      seed(25, 10),
      seed(26, 34),
    ),
  harpy: () =>
    all(
      both(birdWing("clay", 4, 36, 1.12), tube("gold", "M4 50L6 57M2 61L6 57 10 60M6 57V61", 1.4)),
      fill("clay", "M-8 32H8Q11 46 0 54Q-11 46-8 32Z"),
      line("sand", "M-5 39q2.5 3 5 0q2.5 3 5 0M-2.5 44q2.5 3 5 0"),
      both(
        fill("wine", "M0 7L5 9 12 5 11 12 16 14 12 20 14 29 6 30H0"),
        fill("skin", "M0 18L5 15Q9 18 8 24Q6 31 0 33"),
      ),
      glare("gold", 1, 24, 0.75),
      smile(28, 2),
    ),
  pegasus: () =>
    all(
      fill("sky", "M-2 11Q16 8 17 24Q24 30 20 40L8 36Z"),
      fill("white", HORSE),
      fill("sky", "M-4 12Q-16 9-16 20Q-8 19-4 12Z"),
      birdWing("ice", 3, 50, 1.15, -4),
      eye(-11, 24, 1.7),
      dot("ink", -23, 35, 0.9),
      spark("gold", -24, 10, 1.2),
      spark("gold", 25, 10),
    ),
  tengu: () =>
    all(
      birdWing("coal", 8, 46, 0.98),
      fill("white", "M-6 13Q16 6 18 28L22 40 14 39 16 50 6 46-2 58-8 44Z"),
      fill("red", "M-11 18Q0 11 9 20Q13 36 4 44Q-6 48-11 40Z"),
      fill("red", "M-8 27L-27 23Q-33 26-27 30L-7 35"),
      fill("coal", "M-8 14L-6 5 2 4 5 13Z"),
      slant("gold", -5, 27, 1.15),
      tube("white", "M-7 23L5 18", 2),
      line("ink", "M-9 40Q-3 37 2 40"),
    ),
  boreas: () =>
    all(
      fill(
        "ice",
        "M-2 13L4 4 9 11 19 5 19 14 30 13 24 23 31 29 24 34 29 45 19 44 18 56 10 50 2 60-4 44Z",
      ),
      oval("sky", 6, 28, 13, 14),
      fill("white", "M-4 38Q8 44 19 34Q16 48 4 52Z"),
      oval("sky", 7, 33, 6, 5),
      oval("navy", -5, 35, 2.2, 2.6),
      line("ink", "M-3 25L2 26M8 26L14 24"),
      tube("white", "M-4 20L2 22M8 22L15 19", 1.6),
      tube(
        "white",
        "M-11 33H-22A4.5 4.5 0 1 1-19 25M-11 38L-23 43A4 4 0 1 0-18 48M-13 36H-30",
        1.5,
      ),
    ),
  genie: () =>
    all(
      fill("sky", "M-8 32Q-6 44-16 44Q-22 45-22 49Q-6 50 4 43Q12 38 11 32Z"),
      at(
        2,
        0,
        1,
        all(
          tube("coal", "M0 7Q2 0 9 3", 2),
          fill("sky", "M-14 24Q0 17 14 24L9 36H-9Z"),
          oval("sky", 0, 14, 7.5, 8),
          both(oval("gold", 8, 17, 1.8)),
          eyes(3, 13, 1.2),
          smile(17, 3),
          tube("sky", "M14 26L12 31H-6", 3.6),
          tube("sky", "M-14 26L-12 33H6", 3.6),
        ),
      ),
      tube("gold", "M13 52Q24 46 22 54Q20 58 12 57", 1.6),
      fill("gold", "M-24 49L-10 53Q2 47 14 52Q14 59 5 60L8 62H-5L-2 60Q-14 60-24 49Z"),
    ),
  hippogriff: () =>
    all(
      tube("coal", "M17 38Q28 36 27 52", 3),
      tube("slate", "M15 42L19 50 17 59M9 44L11 52 8 59", 3),
      tube("gold", "M-7 44L-9 59H-13M-11 40L-20 43-21 49", 2),
      oval("slate", 3, 40, 17, 8),
      birdWing("stone", -1, 33, 1.1, -10),
      fill("white", "M-20 14Q-12 6-6 13L0 10-4 19-1 36-6 34-8 42-12 38-16 40Q-14 28-19 23Z"),
      fill("gold", "M-19 14Q-29 14-28 24Q-24 20-18 22Z"),
      eye(-14, 16, 1.4),
    ),
  sylph: () =>
    all(
      both(
        fill("ice", "M2 32C8 10 30 2 29 16Q27 30 2 32Z"),
        fill("pink", "M2 34Q26 30 24 44Q14 52 2 34Z"),
        line("sky", "M7 28L23 14"),
      ),
      tube("skin", "M-2 48L-3 59M2 48L6 57", 1.6),
      both(tube("skin", "M3 31L11 38", 1.5)),
      fill("leaf", "M-3 28H3L9 49 3 46 0 51-3 46-9 49Z"),
      oval("gold", 0, 9, 3.5),
      oval("gold", 0, 19, 8.5),
      fill("skin", "M-6.5 21Q0 20 2 15Q4 20 6.5 21C6 30-6 30-6.5 21Z"),
      eyes(2.8, 23, 1.1),
      spark("white", -20, 55),
      spark("white", 19, 56, 0.8),
    ),
  genie_exalted: () =>
    all(
      both(
        fill("plum", "M0 42H12Q24 44 25 58H0"),
        oval("gold", 13, 37, 3),
        spark("gold", 25, 14, 1.3),
      ),
      line("gold", "M-11 45Q0 58 11 45", 2.4),
      oval("violet", 0, 33, 12, 13),
      fill("coal", "M-4 43Q-2 54 5 53Q2 49 4 43Z"),
      fill("white", "M-13 28C-25 16-10 7 0 8C10 7 25 16 13 28L0 22Z"),
      line("stone", "M-15 17L-3 20M15 17L3 20M-9 11L-2 17M9 11L2 17"),
      leaf("pink", 0, 16, 1.05),
      oval("red", 0, 19, 3, 3.6),
      glare("gold", 2, 32, 0.9),
      both(fill("coal", "M0 37Q6 39 11 34Q9 44 0 39")),
      cloud(-19, 57, 1),
      cloud(19, 57, 1),
    ),
  valkyrie: () =>
    all(
      both(
        birdWing("white", 10, 22, 0.82, -6),
        fill("slate", "M0 44H12Q21 46 22 61H0"),
        oval("gold", 14, 40, 3.6, 5),
        oval("gold", 14, 48, 3.2, 4.5),
        oval("gold", 14, 55, 2.6, 4),
      ),
      oval("gold", 0, 29, 13.5),
      oval("skin", 0, 32, 10, 12),
      both(fill("stone", "M0 8Q13 12 13 27Q6 24 0 29")),
      line("gold", "M0 10V26", 2),
      eyes(4.5, 32, 1.6),
      line("wine", "M-2 39H2", 1.5),
      oval("sky", 0, 53, 3.5),
    ),
  odin: () =>
    all(
      at(
        -5,
        0,
        1,
        all(
          both(fill("navy", "M0 36H12Q24 42 24 61H0"), fill("stone", "M0 20H12Q17 42 8 50L0 61")),
          oval("skin", 0, 28, 9.5, 10),
          both(fill("white", "M0 33Q7 31 10 40Q4 40 0 36")),
          line("ink", "M-10 31L9 21"),
          oval("ink", -4.5, 28, 3),
          eye(4.5, 28, 1.4),
          fill("navy", "M-23 22L-11 17-3 2 6 4 11 16 21 20Q0 26-23 22Z"),
          line("gold", "M-10 17Q0 19 10 16", 1.8),
        ),
      ),
      fill("coal", "M18 33Q20 26 26 30Q30 35 28 42L31 55 20 47Q15 42 18 36L12 34Z"),
      dot("gold", 21.5, 32.5, 1.1),
    ),
  freyja: () =>
    all(
      both(fill("gold", "M0 7C14 7 16 18 16 28Q22 36 19 44Q24 54 14 57H0")),
      fill("pine", "M-15 61Q-14 42 0 42T15 61Z"),
      oval("skin", 0, 27, 9.5, 12),
      both(
        fill("gold", "M0 11Q12 12 11 27Q4 23 0 16"),
        oval("pink", 11, 14, 3),
        oval("white", 6, 10.5, 2.6),
        oval("orange", 6, 46, 1.8),
      ),
      oval("pink", 0, 9, 3),
      oval("orange", 0, 49, 3),
      eyes(4.3, 28, 1.5),
      smile(33.5, 2),
      both(
        at(
          22,
          54,
          1,
          all(
            fill("stone", "M-7 0L-7-10-2-6H2L7-10 7 0A7 6.5 0 0 1-7 0Z"),
            eyes(3, -1, 1.1),
            dot("pink", 0, 2, 1),
          ),
        ),
      ),
    ),
  griffon: () =>
    all(
      both(
        birdWing("bark", 7, 36, 1, -6),
        fill("sand", "M0 36H11Q17 46 15 58H0"),
        oval("sand", 9, 58, 6, 3.5),
        line("ink", "M7 58V61M11 58V61"),
        fill("white", "M0 10Q6 10 8 12L14 4 13 18Q16 30 14 42L9 39 6 48 3 44 0 51"),
      ),
      glare("gold", 3, 24, 1.1),
      both(fill("gold", "M0 23Q6 25 6 30Q3 33 0 41"), line("ink", "M2 23L11 19", 1.6)),
    ),
  rudra: () =>
    all(
      both(fill("gold", "M24 6L16 22H22L18 36 30 17H24L29 6Z")),
      both(fill("coal", "M0 14Q14 14 14 30L18 46H0"), fill("blue", "M0 43H11Q22 46 23 61H0")),
      oval("coal", 0, 11, 6.5),
      fill("bone", "M4 3A6 6 0 1 0 12 11A7 7 0 0 1 4 3Z"),
      oval("blue", 0, 31, 10.5, 13),
      line("white", "M-7 23H7M-8 25.5H8", 1),
      oval("red", 0, 24, 1.5, 3),
      glare("white", 1.5, 33, 0.9),
      line("ink", "M-3 39H3"),
      tube("leaf", "M-10 46Q0 56 11 47Q16 43 15 39", 2.4),
    ),
  gi_rin: () =>
    all(
      flame(12, 34, 1, 65),
      flame(14, 48, 1, 70),
      flame(6, 23, 0.9, 50),
      tube("bone", "M-8 15L-9 4M-8.5 9L-15 5M-3 13L5 3M2 7L8 8", 1.8),
      fill("gold", HORSE),
      line(
        "clay",
        "M-2 38q3 4 6 0q3 4 6 0M-4 45q3 4 6 0q3 4 6 0q3 4 6 0M-6 52q3 4 6 0q3 4 6 0q3 4 6 0",
      ),
      slant("white", -15, 26, 1),
      flame(-15, 37, 0.55, 180),
      line("red", "M-24 35Q-32 40-27 48", 1.2),
      cloud(-16, 57, 1.1),
    ),
};
