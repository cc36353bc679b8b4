// The module that OpenDial's flight example needs: it answers FindOffer with MakeOffer(price), and takes Book.
// Try: probdial chat -d examples/flight-module/flights.xml --module examples/flight-module/booking.mjs
import { randomUUID } from "node:crypto";
import { mkdir, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";

const FOLDER = process.env.BOOKINGS ?? "bookings";
const TRIP = ["Departure", "Destination", "Date", "ReturnDate", "NbTickets", "TotalCost"];

/** Stands for a call to an airline. The fares are invented. */
async function lookUpFare(baseFare, { Destination = "", ReturnDate = "NoReturn" }) {
  return (baseFare + 10 * Destination.length) * (ReturnDate === "NoReturn" ? 1 : 2);
}

/** @type {import("probdial").Module} */
export default {
  // OpenDial's domain names a Java class, and a module answers to the last part of such a name.
  name: "FlightBookingExample",
  triggers: ["a_m"],
  updates: ["a_m"],

  // This may run for a turn that is then undone or revised, so it only looks things up.
  async update(context) {
    const action = context.best("a_m");
    const trip = Object.fromEntries(TRIP.map((name) => [name, context.best(name)]));
    if (action === "FindOffer") {
      const price = await lookUpFare(Number(context.settings.get("base-fare") ?? 100), trip);
      context.set("a_m", `MakeOffer(${price})`);
    } else if (action === "Book") {
      context.effect(trip);
    }
  },

  // This runs when the turn is committed. The id names the file, so a second try after a crash books nothing new.
  async perform(trip, id) {
    const file = join(FOLDER, `${encodeURIComponent(id)}.json`);
    await mkdir(FOLDER, { recursive: true });
    // A try that was given up may still be at work, so each writes a draft of its own.
    const draft = join(FOLDER, `${randomUUID()}.part`);
    await writeFile(draft, JSON.stringify(trip));
    await rename(draft, file);
  },
};
