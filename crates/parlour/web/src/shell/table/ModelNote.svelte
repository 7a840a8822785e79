<!-- @component Tells everyone at a table, for as long as it is so, that their arguments go to a language model. -->
<script lang="ts">
  import { serverInfo } from '../../api/lobby';

  /** Undefined until the server has answered, and null if it no longer has a model. */
  let name = $state<string | null>();
  void serverInfo().then((answer) => answer.ok && (name = answer.value.model));
</script>

{#if name !== null}
  <p role="note">Arguments here, secret ones too, go to a language model{name ? ` (${name})` : ''}.</p>
{/if}

<style>
  p {
    flex: none;
    padding: 2px 8px;
    background: var(--night);
    color: var(--gilt-pale);
    font-size: 0.78rem;
    line-height: 1.25;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
