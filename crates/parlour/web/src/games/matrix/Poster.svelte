<!-- @component The picture on the home page's card: suspects dealt before the walls of Dresden. -->
<script lang="ts">
  import { picture, type Subject } from './art/picture';
  import { LINEN, box, line, placed, solid, wash } from './art/shape';
  import Shapes from './art/Shapes.svelte';
  import { COMPASS, PALACE, SKYLINE, SUBURB } from './art/terrain/landmarks';
  import { scatter } from './art/terrain/pen';

  const RIVER = 'M-10 150q110-30 220-8t280-6';
  const scene = [
    wash(box(0, 0, 480, 300), '#f4ead0'),
    wash(box(0, 100, 480, 200), '#dde2b4'),
    ...placed(SKYLINE, 96, 100, 1.4),
    ...placed(PALACE, 300, 100, 1),
    ...placed(SUBURB, 470, 100, 1),
    ...placed(COMPASS, 440, 44, 0.8),
    solid(box(-2, 100, 484, 9), '#cf7f6a'),
    line(RIVER, 22),
    line(RIVER, 20, '#a9ccd8'),
    ...scatter({ x: 0, y: 166, w: 500, h: 140 }, ['tree', 'hill', 'field', 'village'], 26, []),
  ];
  const hand: Subject[] = [
    { kind: 'character', art: 'hesselbach' },
    { kind: 'character', art: 'lady-maxen' },
    { kind: 'secret' },
    { kind: 'character', art: 'munchausen' },
    { kind: 'character', art: 'balbi' },
  ];
  const face = [solid(box(-5, -5, 110, 132), LINEN, 1.4), line('M18 110h64M30 118h40', 1.6, '#8d7b62')];
</script>

<svg class="filling" viewBox="0 0 480 300" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
  <Shapes shapes={scene} />
  {#each hand as subject, index (index)}
    <g transform="rotate({(index - 2) * 8} 240 800) translate(197 124) scale(0.86)">
      <Shapes shapes={face} />
      <svg width="100" height="100"><Shapes shapes={picture(subject)} /></svg>
    </g>
  {/each}
</svg>
