<!-- @component The crisis’s picture: counters face each other across a frozen river, on a staff map. -->
<script lang="ts">
  import { seatTint } from '../map/piece';
  import { INK, LINEN, WAX, box, faint, line, oval, placed, seeded, solid, wash, type Shape } from './shape';
  import Shapes from './Shapes.svelte';

  const COAST = 'M0 96C40 122 70 92 112 104S170 62 214 70S286 58 312 34S318 10 322 0';
  const RIVER = 'M222 70C214 112 250 128 238 164S262 222 300 236S356 250 372 256';
  const BORDER = 'M312 34C340 84 372 130 364 186S384 256 376 300';
  const ROAD = 'M40 262L128 214L238 164L304 150L430 120';
  const grid = Array.from({ length: 10 }, (_, n) => `M${n * 50 + 15} 0V300M0 ${n * 50}H480`).join('');
  const marks = { infantry: 'M-15-10L15 10M15-10L-15 10', armour: oval(0, 0, 10, 5.5), artillery: oval(0, 0, 2) };

  const counter = (seat: number, arm: keyof typeof marks, x: number, y: number, strength: number): Shape[] =>
    placed(
      [
        wash(box(-19, -17, 43, 43), INK, 0.35),
        solid(box(-21, -20, 42, 42), seatTint(seat), 1.4),
        solid(box(-15, -10, 30, 20), LINEN, 1.6),
        line(marks[arm], arm === 'artillery' ? 4 : 1.6),
        ...Array.from({ length: strength }, (_, n) => wash(oval((n - (strength - 1) / 2) * 6, 16, 2), LINEN)),
      ],
      x,
      y,
    );
  const next = seeded('snow');
  const scene = [
    wash(box(0, 0, 480, 300), '#b4d2dc'),
    faint(line(COAST, 22, '#fff'), 0.4),
    wash(`${COAST}H480V300H0Z`, '#e4ead0'),
    wash(`${RIVER}C376 236 360 214 364 186C372 130 340 84 312 34C286 58 254 74 222 70Z`, '#f1e3b8'),
    wash(`${BORDER}H480V0H322Z`, '#edd2c8'),
    line(COAST, 1.4),
    line(RIVER, 8, '#5d93b0'),
    line(RIVER, 5.5, '#e6f2f6'),
    { ...line(BORDER, 2.4, WAX), dash: '10 5 1 5' },
    faint(line(grid, 0.6), 0.18),
    line(ROAD, 5, '#6d4a2a'),
    line(ROAD, 2.6, '#f3d9a0'),
    solid(oval(128, 214, 6), LINEN, 1.6),
    solid(oval(238, 164, 11), LINEN, 1.6),
    line('M232 158l12 12M244 158l-12 12', 3, WAX),
    wash('M404 196Q352 214 318 196l-5 11-18-30 35-3-6 11Q356 196 400 176Z', WAX, 0.55),
    wash('M74 186Q92 156 128 150l-1-11 28 17-27 20-1-12Q104 168 92 196Z', seatTint(1), 0.55),
    ...counter(1, 'armour', 62, 218, 5),
    ...counter(2, 'infantry', 188, 156, 4),
    ...counter(2, 'artillery', 186, 240, 2),
    ...counter(3, 'infantry', 286, 120, 2),
    ...counter(0, 'armour', 424, 184, 6),
    ...counter(0, 'infantry', 402, 76, 4),
    ...Array.from({ length: 90 }, () => wash(oval(next() * 480, next() * 300, 0.8 + next() * 1.6), '#fff', 0.85)),
  ];
</script>

<svg class="filling" viewBox="0 0 480 300" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
  <Shapes shapes={scene} />
</svg>
