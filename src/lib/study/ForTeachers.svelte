<script lang="ts">
  import Disclosure from '$lib/ui/Disclosure.svelte';
</script>

<Disclosure title="For teachers">
  <div class="stack aside">
    <p>
      Table only fills the screen, for a projector. A clicker’s
      <kbd>Page Down</kbd>
      and <kbd>Page Up</kbd> step through the moves there. <kbd>Esc</kbd> clears a selection, or else
      leaves.
    </p>
    <p>
      Exercise set makes one link for a class, or a printed sheet with a separate key. Pupils end on
      Results, which they can hand in.
    </p>
  </div>
</Disclosure>
