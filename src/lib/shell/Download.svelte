<!-- @component A link that saves an SVG file, offline too: Chromium's own downloads bypass the worker. -->
<script lang="ts">
  import { isFramed, openTab } from './surroundings';
  import Alert from '$lib/ui/Alert.svelte';

  let { href, name, label }: { href: string; name: string; label: string } = $props();

  let error = $state('');

  async function save(): Promise<string> {
    // A frame may forbid downloads, and gives no sign of it.
    if (isFramed()) {
      return openTab(href)
        ? ''
        : `This frame allows no download. Open ${new URL(href, location.href)} in a tab.`;
    }
    const file = await fetch(href).then(
      (response) => response.blob(),
      () => undefined,
    );
    if (!file || !/^<svg[^]*<\/svg>\s*$/.test(await file.text())) {
      return 'The download failed: the site did not send the file. Check your connection, and try again.';
    }
    Object.assign(document.createElement('a'), {
      href: URL.createObjectURL(file),
      download: name,
    }).click();
    return '';
  }

  async function onclick(event: MouseEvent): Promise<void> {
    event.preventDefault();
    error = await save();
  }
</script>

<p><a {href} download={name} {onclick}>{label}</a></p>
<Alert text={error} />
