// Which seat the person at this tab has said is theirs. It lasts through a reload, and no longer.

const KEY = 'baccarat-lab:vouched@1';

function read(): string | null {
  try {
    return sessionStorage.getItem(KEY);
  } catch {
    return null;
  }
}

let vouched = read();

export function isVouched(seat: string | null): boolean {
  return seat === null || seat === vouched;
}

export function vouchFor(seat: string | null): void {
  vouched = seat;
  try {
    if (seat === null) sessionStorage.removeItem(KEY);
    else sessionStorage.setItem(KEY, seat);
  } catch {
    // Then a reload asks again.
  }
}
