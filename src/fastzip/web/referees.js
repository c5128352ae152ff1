// A referee knows one puzzle's answer: check(marks), hint(marks) and show().
// Neither of these knows a rule. One asks the server; the other compares with recorded steps.

export async function fetchJson(path, body) {
  const post = body && {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(path, { cache: "no-cache", ...post });
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return response.json();
}

export function serverReferee(day, id) {
  const ask = (what, body) => fetchJson(`days/${day}/${id}/${what}`, body);
  return {
    check: (marks) => ask("check", { marks }),
    hint: (marks) => ask("hint", { marks }),
    show: () => ask("show", {}),
  };
}

export function recordedReferee(day, id, given) {
  let answer;
  const fetched = async () => (answer ??= (await fetchJson(`days/${day}/answers.json`))[id]);
  const truth = (mark) => answer.goal[mark] ?? answer.also.includes(mark);
  const mistake = (marks) => Object.keys(marks).find((mark) => marks[mark] !== truth(mark));
  const lacks = (marks, wanted) => Object.keys(wanted).some((m) => !(m in marks || m in given));
  return {
    async check(marks) {
      const { goal } = await fetched();
      if (mistake(marks)) return { solved: false, problem: "Hint shows where it goes wrong." };
      return { solved: !lacks(marks, goal), problem: null };
    },
    async hint(marks) {
      const { goal, steps } = await fetched();
      const wrong = mistake(marks);
      if (wrong) return { step: { kind: "mistake", marks: { [wrong]: truth(wrong) } } };
      return { step: lacks(marks, goal) ? steps.find((step) => lacks(marks, step.marks)) : null };
    },
    show: fetched,
  };
}
