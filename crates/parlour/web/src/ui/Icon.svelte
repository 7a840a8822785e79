<!-- @component A small line drawing in the colour of the text. The control around it carries the name. -->
<script lang="ts" module>
  const PATHS = {
    back: 'M15 5l-7 7 7 7',
    book: 'M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14',
    check: 'M5 13l4 4L19 7',
    clock: 'M12 3a9 9 0 100 18 9 9 0 000-18m0 4v5l3 3',
    close: 'M6 6l12 12M18 6L6 18',
    copy: 'M9 9h11v11H9zM15 5V4H4v11h1',
    die: 'M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3m1.5 4.5h.1m3.4 3.5h.1m3.4 3.5h.1',
    down: 'm5 9 7 7 7-7',
    download: 'M12 4v11m-5-4l5 5 5-5M5 20h14',
    eye: 'M2 12q10-13 20 0-10 13-20 0m10-3a3 3 0 100 6 3 3 0 000-6',
    flag: 'M6 21V4h13l-3 4.5L19 13H6',
    flask: 'M9 3h6m-5 0v6L4 20h16L14 9V3M7 15h10',
    hint: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4',
    home: 'M3 12l9-8 9 8M6 10v10h12V10',
    menu: 'M4 6h16M4 12h16M4 18h16',
    minus: 'M5 12h14',
    more: 'M4 12a1 1 0 102 0 1 1 0 00-2 0m7 0a1 1 0 102 0 1 1 0 00-2 0m7 0a1 1 0 102 0 1 1 0 00-2 0',
    music: 'M9 18V6l11-2v12M9 10l11-2M9 18a3 2.5 0 11-6 0 3 2.5 0 016 0m11-2a3 2.5 0 11-6 0 3 2.5 0 016 0',
    muted: 'M3 9v6h4l5 4V5L7 9zM16 9l6 6m0-6-6 6',
    next: 'M9 5l7 7-7 7',
    pause: 'M8 5v14M16 5v14',
    people: 'M9 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7M2 20c0-8 14-8 14 0m0-15c4 1 4 5 0 6m3 4q3 1 3 5',
    play: 'M7 4l13 8-13 8z',
    plus: 'M5 12h14M12 5v14',
    print: 'M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z',
    qr: 'M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h2v2h-2zm6 0v6h-6',
    quill: 'M4 21C7 10 12 4 21 3c-1 8-6 13-14 13m4-5l3-3',
    replay: 'M4 5v5h5M4.5 10A8 8 0 114 14',
    skip: 'm4 6 7 6-7 6zm9 0 7 6-7 6z',
    sound: 'M3 9v6h4l5 4V5L7 9zM16 9q2 3 0 6M19 6q4 6 0 12',
    speech: 'M4 5h16v11h-8l-5 4v-4H4zM8 9h8M8 12h5',
    star: 'M12 3l2.7 6 6.3.6-4.8 4.3 1.5 6.4-5.7-3.4-5.7 3.4 1.5-6.4L3 9.6 9.3 9z',
    swap: 'M4 8h15m-4-4l4 4-4 4M20 16H5m4-4l-4 4 4 4',
    talk: 'M4 5h16v11h-9l-4 4v-4H4z',
    television: 'M3 6h18v12H3zM8 21h8',
    undo: 'M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
    up: 'm5 15 7-7 7 7',
    whole: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
    zoom: 'M10 4a6 6 0 100 12 6 6 0 000-12m4.5 10.5L21 21M7.5 10h5M10 7.5v5',
    warning: 'M12 3 2 20h20zM12 10v4M12 17v.1',
  };

  export type IconName = keyof typeof PATHS;
</script>

<script lang="ts">
  const { name }: { name: IconName } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={PATHS[name]} /></svg>

<style>
  svg {
    flex: none;
    width: 1.35em;
    height: 1.35em;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.9;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
