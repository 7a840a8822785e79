<!-- The way into story mode from the home page, which a child can find by its pictures. -->
<script lang="ts">
  import Glyph from '../child/Glyph.svelte';
  import Cameo from '../art/Cameo.svelte';
  import Clara from '../art/Clara.svelte';
  import { MAP } from './chapters';
</script>

<a href={MAP}>
  <Cameo><Clara /></Cameo>
  <span><b>Clara’s story</b> Ten short chapters that teach the battle, with no reading needed.</span>
  <i><Cameo><Glyph name="play" /></Cameo></i>
</a>

<style>
  a {
    --cameo: 68px;
    display: flex;
    align-items: center;
    gap: 10px;
    max-width: 34rem;
    margin: auto;
    padding: 8px 14px 8px 8px;
    border: 3px solid var(--gilt);
    border-radius: 24px;
    background: linear-gradient(100deg, #fff6df 30%, #ffdce8);
    box-shadow: var(--shadow);
    color: var(--ink);
    font-size: 0.92rem;
    line-height: 1.25;
    text-decoration: none;
  }
  span {
    flex: 1;
  }
  b {
    display: block;
    color: var(--velvet);
    font: 700 1.5rem var(--serif);
  }
  i {
    --cameo: 30px;
    display: flex;
    padding: 11px;
    border: 3px solid #2a1820;
    border-radius: 50%;
    background: #35b262;
  }
</style>
