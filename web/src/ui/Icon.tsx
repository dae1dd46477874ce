const PATHS = {
  check: "M4.5 12.5l5 5 10-11",
  cross: "M6 6l12 12M18 6L6 18",
  dash: "M6 12h12",
  plus: "M6 12h12M12 6v12",
  alert: "M12 5v9M12 18.5v.1",
  info: "M12 10.5V19M12 5.5v.1",
  play: "M7 4.5v15l12-7.5z",
  pause: "M8 5v14M16 5v14",
  previous: "M6 5v14M18 5.5l-9 6.5 9 6.5z",
  next: "M18 5v14M6 5.5l9 6.5-9 6.5z",
  restart: "M4.5 4.5v5h5M5 9.5A7.75 7.75 0 1 1 4.5 14",
  download: "M12 4v11M7 10.5l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9.5l5-5 5 5M5 20h14",
  link: "M10.5 7.5L12 6a4.2 4.2 0 0 1 6 6l-1.5 1.5M13.5 16.5L12 18a4.2 4.2 0 0 1-6-6l1.5-1.5M9.5 14.5l5-5",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L20 20",
  chevron: "M9 6l6 6-6 6",
  arrow: "M5 12h14M13 6l6 6-6 6",
  target: "M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM12 2v6M12 16v6M2 12h6M16 12h6",
  bolt: "M13 3L5 13.5h6L10.5 21 19 10h-6z",
  sun: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5.3 5.3l1.4 1.4M17.3 17.3l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4",
  moon: "M20 14.5A8.3 8.3 0 0 1 9.5 4 8.3 8.3 0 1 0 20 14.5z",
};

export type IconName = keyof typeof PATHS;

/** Decoration only: give the control around it a text or an `aria-label`. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
