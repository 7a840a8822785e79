<!-- The battle's picture on the home page. -->
<script lang="ts">
  import Cannon from './art/Cannon.svelte';
  import Cheese from './art/Cheese.svelte';
  import Clara from './art/Clara.svelte';
  import King from './art/King.svelte';
  import Mouse from './art/Mouse.svelte';
  import Present from './art/Present.svelte';
  import Prince from './art/Prince.svelte';
  import Soldier from './art/Soldier.svelte';
  import Tree from './art/Tree.svelte';
  import Window from './art/Window.svelte';
</script>

<svg
  class="filling"
  viewBox="0 0 640 360"
  preserveAspectRatio="xMidYMid slice"
  role="img"
  aria-label="On a toy stage, the Prince and his tin Soldiers guard Clara from the Mouse King"
>
  <path d="M0 0h640v360H0z" fill="#1d4a48" />
  <path d="M0 120h640" stroke="#235653" stroke-width="240" stroke-dasharray="20 20" />
  <path d="M0 226h640v134H0z" fill="#dfb577" />
  <path d="M0 220h640" stroke="#f3dfb4" stroke-width="14" />
  <ellipse cx="330" cy="300" rx="250" ry="52" fill="#f6dcab" />
  <g transform="translate(400 44) scale(1.5)"><Window /></g>
  <g transform="translate(50 108) scale(1.5)"><Tree /></g>
  <g transform="translate(318 184) scale(.6)"><Present wrapping={1} /></g>
  <path
    d="M150 250Q230 40 330 84"
    fill="none"
    stroke="#fff3b0"
    stroke-width="4"
    stroke-dasharray="1 12"
    stroke-linecap="round"
  />
  <g transform="translate(335 52) rotate(20) scale(.55)"><Cheese /></g>
  <g transform="translate(440 170) scale(.95)"><Mouse weapon="halberd" /></g>
  <g transform="translate(505 178) scale(.95)"><Mouse weapon="pike" /></g>
  <g transform="translate(30 226) scale(1.05)"><Soldier /></g>
  <g transform="translate(88 244)"><Cannon angle={45} /></g>
  <g transform="translate(150 208) scale(1.25)"><Clara /></g>
  <g transform="translate(208 178) scale(1.6)"><Prince /></g>
  <g transform="translate(350 180) scale(1.6)"><King /></g>
  <g transform="translate(495 244)"><Mouse pose="feasting" /></g>
  {#each ['', 'translate(640 0) scale(-1 1)'] as transform (transform)}
    <g {transform}>
      <path d="M0 0h84Q78 150 24 226q18 60 20 134H0z" fill="#b01c2e" />
      <path d="M24 0q0 140-16 226l6 134M56 0q-6 140-38 226l14 134" fill="none" stroke="#7d1122" stroke-width="6" />
      <path d="M0 222q14 8 27 2" fill="none" stroke="#f7c23c" stroke-width="9" />
    </g>
  {/each}
  {#each [0, 128, 256, 384, 512] as x (x)}
    <path d="M{x} -4h128v20q-64 50-128 0z" fill="#b01c2e" stroke="#f7c23c" stroke-width="4" />
  {/each}
</svg>
