<!-- The toys of the shelf, each in a square of 100 and standing on its bottom edge. -->
<svelte:options namespace="svg" />

<script lang="ts" module>
  export type ToyName = 'doll' | 'drum' | 'horse' | 'bear' | 'top' | 'jack' | 'swan' | 'train' | 'mouse' | 'castle';
</script>

<script lang="ts">
  import { outline, paint } from '../art/palette';

  const { name }: { name: ToyName } = $props();
  const [FUR, CREAM, ROSE] = ['#c98446', '#f6dcab', '#ee6f9f'];
</script>

{#snippet face(x: number, y: number)}
  <g transform="translate({x} {y})">
    <circle r="15" fill={paint.skin} />
    <path d="M-9 5h.1M9 5h.1" stroke={paint.blush} stroke-width="6" />
    <path d="M-5.5-1v1M5.5-1v1" stroke-width="4" />
    <path d="M-4 7q4 4 8 0" fill="none" stroke-width="2" />
  </g>
{/snippet}

<g {...outline} stroke-width="3">
  {#if name === 'doll'}
    <path d="M40 78h8v18H36zM60 78h-8v18h12z" fill={paint.white} />
    <path d="M42 46 22 58l4 7 18-8M58 46l20 12-4 7-18-8" fill={paint.skin} />
    <path d="M41 41h18l2 16 17 24q-28 10-56 0l17-24z" fill={ROSE} />
    <path d="M42 58h16l6 19q-14 4-28 0z" fill={paint.white} stroke-width="2" />
    <path d="M36 22q-16 4-13 22 12 0 15-12M64 22q16 4 13 22-12 0-15-12" fill={paint.gold} />
    {@render face(50, 28)}
    <path d="M34 26q0-17 16-17t16 17q-11-1-16-8-5 7-16 8z" fill={paint.gold} />
  {:else if name === 'drum'}
    <path d="M14 44v38q36 22 72 0V44z" fill={paint.red} />
    <path d="m15 52 12 32 11-26 12 31 12-31 11 26 12-32" fill="none" stroke={paint.white} />
    <path d="M14 76q36 22 72 0v8q-36 22-72 0zM14 44q36 20 72 0v8q-36 20-72 0z" fill={paint.blue} />
    <ellipse cx="50" cy="43" rx="36" ry="12" fill={paint.white} />
    <path d="M12 10l30 28M88 10 58 38" stroke={paint.wood} stroke-width="5" />
    <circle cx="42" cy="37" r="5" fill={paint.gold} /><circle cx="58" cy="37" r="5" fill={paint.gold} />
  {:else if name === 'horse'}
    <path d="M4 76q46 26 92 0l2 7q-48 28-96 0z" fill={paint.red} />
    <path d="M26 46Q8 40 8 66q12-2 16-12" fill={paint.wood} />
    <path d="M64 10Q48 20 52 42l14-6z" fill={paint.wood} />
    <path
      d="M34 42h22q0-22 12-28l2-8 6 8 18 18q-2 10-12 6l-8-3q2 14-2 23l6 27-9 2-9-23H40l-9 23-9-2 5-25q-8-18 7-18z"
      fill={paint.white}
    />
    <path d="M36 42h20q2 18-10 18T36 42z" fill={paint.blue} />
    <path d="M76 23h.1" stroke-width="5" /><path d="m87 26-5 11-24 5" fill="none" stroke={paint.red} />
  {:else if name === 'bear'}
    <g fill={FUR}>
      <circle cx="30" cy="14" r="9" /><circle cx="70" cy="14" r="9" />
      <path d="M36 50Q12 54 14 68q8 8 22-4M64 50q24 4 22 18-8 8-22-4" />
      <ellipse cx="50" cy="70" rx="21" ry="23" />
      <circle cx="28" cy="85" r="11" /><circle cx="72" cy="85" r="11" />
      <ellipse cx="50" cy="30" rx="23" ry="20" />
    </g>
    <g fill={CREAM} stroke="none">
      <ellipse cx="50" cy="74" rx="11" ry="13" /><ellipse cx="50" cy="37" rx="10" ry="8" />
      <circle cx="28" cy="86" r="5" /><circle cx="72" cy="86" r="5" />
    </g>
    <path d="M41 26h.1M59 26h.1M49 34h2" stroke-width="5" /><path d="M45 40q5 3 10 0" fill="none" stroke-width="2" />
    <path d="m50 53-13-6v13l26-13v13z" fill={paint.red} stroke-width="2" />
  {:else if name === 'top'}
    <path d="M45 30V8q5-6 10 0v22" fill={paint.wood} />
    <path d="M8 52q4-24 42-26 38 2 42 26-12 24-36 32l-6 12-6-12Q20 76 8 52z" fill="#1f9a94" />
    <path d="M8 52q42 18 84 0l-9 13q-33 14-66 0z" fill={paint.gold} />
    <path d="M18 37q32 14 64 0l7 8q-39 17-78 0z" fill={paint.red} />
  {:else if name === 'jack'}
    <path d="m72 62 22-20 4 5-22 19z" fill={paint.violet} />
    <path d="m40 62 20-4-20-4 20-4-12-4" fill="none" stroke-width="4" />
    <path d="M24 62h52v34H24z" fill={paint.green} />
    <path d="m50 67 12 12-12 12-12-12z" fill={paint.gold} stroke-width="2" />
    <path d="m30 42 10 10 10-4 10 4 10-10z" fill={paint.white} stroke-width="2" />
    {@render face(50, 32)}
    <path d="M35 26Q30 14 20 18 32 0 50 16 68 0 80 18q-10-4-15 8-15-7-30 0z" fill={paint.red} />
    <circle cx="19" cy="20" r="4" fill={paint.gold} /><circle cx="81" cy="20" r="4" fill={paint.gold} />
  {:else if name === 'swan'}
    <path d="m82 22 14 9-15 3z" fill="#ee7a24" />
    <path
      d="M6 50q14 12 34 8 24 6 22-6-16-26 2-38 18-4 20 18-10 4-11-2-3 8 8 22 14 34-24 38H34Q8 84 6 50z"
      fill={paint.white}
    />
    <path d="M22 42q38 6 38 28-4 14-22 8-14-6-16-36z" fill="#dcecff" />
    <path d="m62 47 14-5 3 6-15 6z" fill={paint.gold} stroke-width="2" />
    <path d="M74 22h.1" stroke-width="5" />
    <path d="M4 88q8-7 15 0t16 0 15 0 16 0 15 0 15 0v8H4z" fill={paint.sky} />
  {:else if name === 'train'}
    <circle cx="68" cy="14" r="8" fill={paint.white} /><circle cx="52" cy="9" r="5" fill={paint.white} />
    <path d="m70 50-4-24h20l-4 24" fill={paint.gold} />
    <path d="M42 46h42q10 0 10 14t-10 14H42z" fill={paint.green} />
    <path d="M10 32h34v42H10z" fill={paint.red} /><path d="M18 39h18v16H18z" fill="#cfe8ff" />
    <path d="M5 25h44v8H5zM6 72h84l8 14H6z" fill={paint.blue} />
    <g fill={paint.gold}>
      <circle cx="27" cy="81" r="15" /><circle cx="57" cy="87" r="9" /><circle cx="79" cy="87" r="9" />
    </g>
    <path d="M27 81h.1M57 87h.1M79 87h.1" stroke-width="6" />
  {:else if name === 'mouse'}
    <path d="M14 78Q-2 66 10 52" fill="none" />
    <path d="M42 46V30" stroke-width="7" />
    <path d="M42 26Q20 4 20 24t22 2q22-22 22-2t-22 2z" fill={paint.gold} />
    <circle cx="30" cy="87" r="9" fill={paint.red} /><circle cx="66" cy="87" r="9" fill={paint.red} />
    <path d="M12 84q-2-40 32-40 30 0 50 32-4 8-16 8z" fill={paint.fur} />
    <circle cx="64" cy="50" r="12" fill={paint.fur} /><circle cx="64" cy="50" r="6" fill={paint.pink} stroke="none" />
    <path d="M77 68h.1" stroke-width="5" /><circle cx="94" cy="76" r="4" fill={paint.pink} />
  {:else}
    <path d="M38 30h24v30H38z" fill={paint.white} /><path d="M24 56h52v40H24z" fill="#ffc9d9" />
    <path d="M8 50h20v46H8zM72 50h20v46H72z" fill={paint.white} />
    <path d="m10 66 16-7M10 78l16-7M10 90l16-7M74 66l16-7M74 78l16-7M74 90l16-7" stroke={paint.red} />
    <path d="M5 50q0-12 13-22 13 10 13 22zM69 50q0-12 13-22 13 10 13 22z" fill="#9be3a8" />
    <path d="M34 32q0-14 16-24 16 10 16 24z" fill={ROSE} />
    <path d="M40 96V80a10 10 0 0 1 20 0v16zM46 50v-7a4 4 0 0 1 8 0v7z" fill={paint.wood} />
    <path d="M50 6h.1M18 26h.1M82 26h.1" stroke={paint.red} stroke-width="9" />
  {/if}
</g>
