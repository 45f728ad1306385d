// Buttons and menus.

import { createContext, type JSX } from "preact";
import { useContext, useId, useRef } from "preact/hooks";
import type { Action, Button, Control, Group, Menu, Message, Tone } from "./model";

export const Send = createContext<(action: Action) => void>(() => {});

const ICONS: Record<string, string> = {
  Undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  Redo: "m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  First: "M6 6v12M17 6l-6 6 6 6",
  Previous: "m15 6-6 6 6 6",
  Next: "m9 6 6 6-6 6",
  Last: "M18 6v12M7 6l6 6-6 6",
  Erase: "M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6",
  Close: "M6 6l12 12M18 6 6 18",
  Menu: "M4 7h16M4 12h16M4 17h16",
  Good: "m4 13 5 5L20 7",
  Warning: "M12 3 2 21h20zM12 10v5M12 18v.1",
  Bad: "M12 2a10 10 0 1 0 .01 0M8 8l8 8M16 8l-8 8",
};

export function Icon({ name }: { name: string | Tone }): JSX.Element | null {
  const path = ICONS[name];
  if (!path) return null;
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export function Line({ message }: { message: Message }): JSX.Element {
  return (
    <span class={`line ${message.tone}`}>
      <Icon name={message.tone} />
      <span>{message.text}</span>
    </span>
  );
}

export function Press({ button }: { button: Button }): JSX.Element {
  const send = useContext(Send);
  const point = (spot: Button["spot"]): void => {
    if (button.spot) send({ Point: spot });
  };
  return (
    <button
      type="button"
      class={button.primary ? "primary" : undefined}
      title={button.key ? `${button.label} (${button.key})` : undefined}
      aria-label={button.label}
      aria-pressed={button.pressed ?? undefined}
      aria-disabled={!button.enabled}
      // A click leaves the keys with the board, where a space is a blank.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => {
        point(null);
        if (button.enabled) send(button.action);
      }}
      onPointerEnter={() => point(button.spot)}
      onPointerLeave={() => point(null)}
    >
      {button.icon ? <Icon name={button.icon} /> : button.label}
      {button.badge && <small data-badge={button.badge} />}
      {button.key && <kbd data-key={button.key} />}
    </button>
  );
}

export function Buttons({ buttons, kind }: { buttons: Button[]; kind: string }): JSX.Element | null {
  if (buttons.length === 0) return null;
  return (
    <div class={`buttons ${kind}`}>
      {buttons.map((button) => (
        <Press button={button} />
      ))}
    </div>
  );
}

export function Groups({ groups }: { groups: Group[] }): JSX.Element[] {
  return groups.map((group) => (
    <div class="group">
      {group.title && <p class="caption">{group.title}</p>}
      <Buttons buttons={group.buttons} kind="choices" />
      {group.keys.length > 0 && (
        <dl>{group.keys.flatMap(([key, meaning]) => [<dt>{key}</dt>, <dd>{meaning}</dd>])}</dl>
      )}
    </div>
  ));
}

function Dropdown({ menu }: { menu: Menu }): JSX.Element {
  const [id, send, list] = [useId(), useContext(Send), useRef<HTMLDivElement>(null)];
  const choose = (action: Action): void => {
    list.current?.hidePopover();
    send(action);
  };
  const place = ({ currentTarget }: { currentTarget: HTMLElement }): void => {
    const { left, bottom } = currentTarget.getBoundingClientRect();
    list.current?.style.setProperty("--left", `${left}px`);
    list.current?.style.setProperty("--top", `${bottom + 4}px`);
  };
  return (
    <>
      <button
        type="button"
        popovertarget={id}
        aria-label={menu.label}
        onMouseDown={(event) => event.preventDefault()}
        onClick={place}
      >
        {menu.icon ? <Icon name={menu.icon} /> : menu.label}
      </button>
      <div class="menu" id={id} popover="auto" ref={list}>
        <Send.Provider value={choose}>
          <Groups groups={menu.groups} />
        </Send.Provider>
      </div>
    </>
  );
}

export function Controls({ controls, kind }: { controls: Control[]; kind: string }): JSX.Element {
  return (
    <div class={`buttons ${kind}`}>
      {controls.map((item) =>
        "Button" in item ? <Press button={item.Button} /> : <Dropdown menu={item.Menu} />,
      )}
    </div>
  );
}
