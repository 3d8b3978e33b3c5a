import { NAME } from '$lib/ui/name';
import { renderProse } from '$lib/ui/prose.server';
import source from './prose.md?raw';

/** Each snippet is complete by itself. The tests paste this very text. */
export function load(): { prose: Record<string, string>; element: string; iframe: string } {
  return {
    prose: renderProse(source),
    element: `<script src="{site}embed.js"></script>
<nim-game compact></nim-game>
<script>
  document.currentScript.previousElementSibling
    .addEventListener('nim-result', ({ detail }) => {
      console.log(detail.outcome, detail.moves, detail.opponent);
    });
</script>`,
    iframe: `<iframe src="{site}index.html?theme=light" title="${NAME}" width="420" height="1160" style="max-width: 100%; border: 0"></iframe>
<script>
  {
    const frame = document.currentScript.previousElementSibling;
    const connect = () => frame.contentWindow.postMessage(
      { protocol: 'nim', version: 1, type: 'connect', connectionId: 'page' }, '*');
    addEventListener('message', ({ source, data }) => {
      if (source !== frame.contentWindow) return;
      if (data.type === 'ready') connect();
      if (data.type === 'resize') frame.height = data.height;
      if (data.type === 'result') console.log(data.outcome, data.moves, data.opponent);
      if (data.type === 'install-request') open('{site}index.html');
    });
    connect();
  }
</script>`,
  };
}
