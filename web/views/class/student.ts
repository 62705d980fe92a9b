import './join-form.ts';
import { html, type TemplateResult } from 'lit';
import { type Seat, seedOf } from '../../../src/classroom/seat.ts';
import { counted } from '../../../src/text/numbers.ts';
import { field } from '../../shared/fields.ts';
import { notices } from '../../kit/notices.ts';
import type { Classroom } from './classroom.ts';

const HOW_IT_WORKS = [
  [
    '1. One code, many seats',
    'Seat 7 in class 7b gets the seed 7b/7. A seed is the text that decides the shuffles, so every seat is dealt different cards.',
  ],
  [
    '2. Everyone deals',
    'The dashboard and the lessons use that seed. The same seed deals the same cards on any machine, today or next year.',
  ],
  [
    '3. The class together',
    'The teacher’s machine deals every seed again. Each student finds their own line and dot among everybody’s.',
  ],
];

function joining(classroom: Classroom, moved: () => void): TemplateResult {
  const start = (): void => {
    classroom.showClass();
    moved();
  };
  return html`<div class="columns">
      <section class="panel stack">
        <h2>Students: join your class</h2>
        <p>Type the code on the board and your seat number. Nothing is sent anywhere.</p>
        <join-form @joined=${moved}></join-form>
      </section>
      <section class="panel stack">
        <h2>Teachers: start a class</h2>
        <p>
          Pick a code and show it. The code and a seat number decide every card that a student is
          dealt, so your machine can deal all the seats again and chart them together. It needs no
          accounts, no server and no Wi-Fi.
        </p>
        <div><button @click=${start}>Start a class</button></div>
      </section>
    </div>
    <section class="section stack">
      <h2>How it works with no server</h2>
      <div class="class-how">
        ${HOW_IT_WORKS.map(
          ([step, text]) =>
            html`<div>
              <h3>${step}</h3>
              <p>${text}</p>
            </div>`,
        )}
      </div>
    </section>`;
}

function seated(classroom: Classroom, seat: Seat, moved: () => void): TemplateResult {
  const { session, settings, values } = classroom;
  const then = (act: () => void) => (): void => {
    act();
    moved();
  };
  return html`<section class="panel stack class-seated">
    <h2>You are seat ${seat.number} in class ${seat.code}</h2>
    <p>
      Your <dfn>seed</dfn>, the text that decides your cards, is <strong>${seedOf(seat)}</strong>.
      The dashboard and every lesson use it until you leave, so your results match your row on the
      teacher’s screen.
    </p>
    <div class="row">
      ${field(settings, 'coups')}
      <a class="button primary" href=${classroom.dashboardLink(seedOf(seat))}
        >Deal my ${counted(values.coups, 'coup')}</a
      >
    </div>
    <div class="row">
      <a class="button" href="#/lessons">Go to the lessons</a>
      <button @click=${then(() => classroom.showClass())}>Find my seat in the class</button>
      <button @click=${then(() => session.standUp())}>Change seat</button>
    </div>
    <p class="note">On a shared machine, press “Leave the class” when you have finished.</p>
    ${notices({ news: [session.storageProblem] })}
  </section>`;
}

/** `moved` hears that the control in use has gone, and the keyboard's focus with it. */
export function studentPage(classroom: Classroom, moved: () => void): TemplateResult {
  const { seat } = classroom.session;
  return seat ? seated(classroom, seat, moved) : joining(classroom, moved);
}
