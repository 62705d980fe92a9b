/** Stands in for the value of Player's third card when Player did not take one. */
export const STOOD = 10;

/** When each hand takes a third card. Totals run from 0 to 7, since a natural ends the coup. */
export interface DrawingTable {
  /** By Player's total. */
  player: readonly boolean[];
  /** By Banker's total, and then by the value of Player's third card, or `STOOD`. */
  banker: readonly (readonly boolean[])[];
}

const D = true;
const S = false;

/** The fixed rules of punto banco: D draws and S stands. */
// prettier-ignore
export const PUNTO_BANCO: DrawingTable = {
  //       0  1  2  3  4  5  6  7
  player: [D, D, D, D, D, D, S, S],
  banker: [
    // Player's third card
    // 0  1  2  3  4  5  6  7  8  9  stood
    [  D, D, D, D, D, D, D, D, D, D, D], // Banker on 0
    [  D, D, D, D, D, D, D, D, D, D, D], // 1
    [  D, D, D, D, D, D, D, D, D, D, D], // 2
    [  D, D, D, D, D, D, D, D, S, D, D], // 3
    [  S, S, D, D, D, D, D, D, S, S, D], // 4
    [  S, S, S, S, D, D, D, D, S, S, D], // 5
    [  S, S, S, S, S, S, D, D, S, S, S], // 6
    [  S, S, S, S, S, S, S, S, S, S, S], // 7
  ],
};
