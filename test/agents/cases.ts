export function casesFor(){ return []; }
