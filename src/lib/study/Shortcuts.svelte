<!-- @component The study table's own keys. -->
<script lang="ts">
  import { gameKey, isTyping } from '$lib/table/keys';
  import type { StudyProps } from './machine';

  let { study, send }: StudyProps = $props();

  const tableOnly = $derived(study.matches({ view: 'tableOnly' }));

  /** What a presenter's clicker sends, and how many moves that steps. */
  const CLICKER: Record<string, number> = { PageUp: -1, PageDown: 1 };

  function step(by: number): void {
    const { at, moves } = study.context.timeline;
    if (at + by >= 0 && at + by <= moves.length) send({ type: 'GO_TO', at: at + by });
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key, code, shiftKey } = event;
    const command = (event.ctrlKey || event.metaKey) && !event.altKey && !isTyping(event);
    // On a layout without Latin letters, the key's place decides.
    const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace('Key', '');
    const click = tableOnly && CLICKER[key];
    if (click) step(click);
    else if (command && (letter === 'Z' || letter === 'Y')) {
      send({ type: letter === 'Y' || shiftKey ? 'REDO' : 'UNDO' });
    } else if (gameKey(event) === 0) send({ type: 'UNDO' });
    // Escape has just been used, if it cleared a selection.
    else if (key === 'Escape' && tableOnly && !event.defaultPrevented) send({ type: 'SHOW_PAGE' });
    else return;
    event.preventDefault();
  }
</script>

<svelte:document {onkeydown} />
