<!-- @component The whole chart in the whole window, never too small to read. A larger one scrolls. -->
<script lang="ts">
  import { bringIntoView } from '$lib/ui/attention';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { tick, type ComponentProps, type Snippet } from 'svelte';
  import { READABLE } from '../drawing/drawing';
  import { dragToPan } from './drag';
  import Pane from './Pane.svelte';

  type Props = ComponentProps<typeof Pane> & { caption: Snippet; onclose: () => void };

  let { drawings, caption, onclose, ...pane }: Props = $props();

  const [whole] = $derived(drawings);
  const lit = $derived(pane.marks.leaves.join());

  function follow(frame: HTMLElement): void {
    void lit;
    void tick().then(() => bringIntoView(frame.querySelector('[tabindex="0"]')));
  }
</script>

<Dialog title="Detail" full --widest="100%" {onclose}>
  <section>
    {@render caption()}
    <div
      style:grid-template="minmax({whole.height * READABLE}px, 1fr) / minmax({whole.width *
        READABLE}px, 1fr)"
      {@attach dragToPan}
      {@attach follow}
    >
      <Pane {...pane} drawings={[whole]} />
    </div>
  </section>
</Dialog>

<style>
  section {
    display: grid;
    grid-template: auto minmax(6rem, 1fr) / minmax(0, 1fr);
    min-height: 0;
    padding: 4px 8px;
  }

  div {
    display: grid;
    overflow: auto;
    scroll-padding: 20%;
  }
</style>
