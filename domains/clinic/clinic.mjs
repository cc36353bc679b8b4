// The clinic's backend. Its diary is kept in memory, where a real one would call the practice's system.
const TIMES = ["09:00", "10:30", "11:15", "14:00", "15:30", "17:00"];

/** By the id of the request that made them, so that a retry books nothing twice. */
const appointments = new Map();

const isWeekend = (day) => [0, 6].includes(new Date(day).getUTCDay());
const freeTimes = (day) =>
  TIMES.filter((time) => ![...appointments.values()].some((a) => a.day === day && a.time === time));
const nextOf = (patient) => [...appointments].find(([, appointment]) => appointment.patient === patient);

const diary = {
  check({ day }, { today }) {
    if (day < today) return { question: "day", reason: "That day has passed." };
    if (day && isWeekend(day)) return { question: "day", reason: "We are closed at weekends." };
  },
  options: { time: ({ day }) => (day ? freeTimes(day) : undefined) },
};

/** Another caller may have taken the time since it was offered. */
function reserve(id, { patient, day, time }) {
  if (!appointments.has(id) && !freeTimes(day).includes(time)) {
    return { refuse: { question: "time", reason: "Sorry, that slot has just gone.", offer: freeTimes(day) } };
  }
  appointments.set(id, { patient, day, time });
  return { result: { reference: `R${day.slice(5).replace("-", "")}-${TIMES.indexOf(time) + 1}` } };
}

const NOTHING_BOOKED = { fail: "I can't find an appointment in your name." };

export const backends = {
  book: { ...diary, perform: (answers, id) => reserve(id, answers) },
  move: {
    ...diary,
    perform(answers, id) {
      const [old] = nextOf(answers.patient) ?? [];
      if (!old) return NOTHING_BOOKED;
      const completion = reserve(id, answers);
      if (completion.result && old !== id) appointments.delete(old);
      return completion;
    },
  },
  cancel: {
    perform({ patient }) {
      const [id, appointment] = nextOf(patient) ?? [];
      return appointments.delete(id) ? { result: { date: appointment.day } } : NOTHING_BOOKED;
    },
  },
};
