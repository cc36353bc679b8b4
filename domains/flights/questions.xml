<!-- What there is to know about a trip. The library derives the questions, checks and slots from this. -->
<domain>
  <settings>
    <kind.airline>
      Alaska Airlines: alaska airline, alaska air, alaska
      American Airlines: american airline, american air, american
      Delta Airlines: delta air lines, delta airline, delta
      Southwest Airlines: southwest airline, south west airlines, southwest
      United Airlines: united airline, united
      JetBlue: jet blue
      Air Canada
      Air France
      British Airways: ba
      Virgin Atlantic
      easyJet: easy jet
      Ryanair
      Lufthansa
      KLM
      Emirates
      Qantas
      South African Airways
      LOT Polish Airlines: lot polish
      LATAM Brasil: latam
    </kind.airline>
    <kind.cabin>
      Economy: economy class, coach, coach class
      Premium Economy: premium economy class, economy premium, premium
      Business: business class
      First: first class
    </kind.cabin>
  </settings>

  <initialstate>
    <variable id="agenda">
      <value>[
        destination, origin, departure_date, departTime, return, return_date, finalDest, next_stop, next_date,
        passengers, havePreferredAirline, airline
      ]</value>
    </variable>

    <variable id="question(travelPlans)">
      <value>[
        whether(travelPlans(C1,C2,D1)), answered-by([destination, origin, departure_date]),
        ask(What are your travel plans?), means(I am going from @origin to @destination on @departure_date)
      ]</value>
    </variable>
    <variable id="question(destination)">
      <value>[
        kind(place), sort(city), individual(C2), part-of(travelPlans), called([destination]),
        ask(Where are you flying to?), check(To @destination?), means(I am flying to @destination)
      ]</value>
    </variable>
    <variable id="question(origin)">
      <value>[
        kind(place), sort(city), individual(C1), part-of(travelPlans), called([origin, departure city]),
        ask(Where are you leaving from?), check(From @origin?), means(I am leaving from @origin)
      ]</value>
    </variable>
    <variable id="question(departure_date)">
      <value>[
        kind(date), individual(D1), part-of(travelPlans), called([date, day, departure date]),
        ask(What day do you want to leave?), check(Leaving on @departure_date?),
        means(I want to leave on @departure_date)
      ]</value>
    </variable>
    <variable id="question(departTime)">
      <value>[
        kind(time), individual(T1), limit(T2), optional, called([time, departure time]),
        ask(What time do you want to leave[ @origin]?), check(Leaving at @departTime?),
        means(I want to leave[ @origin] at @departTime), indifferent(I can leave at any time)
      ]</value>
    </variable>

    <variable id="question(return)">
      <value>[
        whether(return(C2,C1)), answered-by(return_date), optional,
        ask(Will you return to @origin from @destination?),
        means(I will return[ to @origin from @destination]), denial(I will not return[ to @origin from @destination])
      ]</value>
    </variable>
    <variable id="question(return_date)">
      <value>[
        kind(date), individual(D2), only-if(return(yes)), implies(return(C2,C1)), called([return, return date]),
        ask(What day do you want to return?), check(Returning on @return_date?), means(I want to return on @return_date)
      ]</value>
    </variable>

    <variable id="question(finalDest)">
      <value>[
        whether(finalDest(C2)), answered-by(next_stop), only-if(return(no)), optional,
        ask(Is @destination your final destination?),
        means(@destination is my final destination),
        denial(@destination is not my final destination)
      ]</value>
    </variable>
    <variable id="question(next_stop)">
      <value>[
        kind(place), sort(city), individual(C3), only-if(finalDest(no)), implies(Neg(finalDest)(C2)),
        ask(Where do you fly to next?), check(And on to @next_stop?), means(I am flying on to @next_stop)
      ]</value>
    </variable>
    <variable id="question(next_date)">
      <value>[
        kind(date), individual(D3), only-if(finalDest(no)),
        ask(What day do you fly on to @next_stop?), check(And onward on @next_date?),
        means(I want to fly onward on @next_date)
      ]</value>
    </variable>

    <variable id="question(passengers)">
      <value>[
        kind(number), individual(N1), adds-up, called([passengers, number of passengers]),
        ask(How many passengers are there?), check(For @passengers passenger(s)?),
        means(I need @passengers ticket(s))
      ]</value>
    </variable>
    <variable id="question(seating_class)">
      <value>[
        kind(cabin), individual(S1), optional, called([class, cabin]),
        ask(Which class?), check(In @seating_class class?), means(I want to fly in @seating_class class),
        indifferent(any class will do)
      ]</value>
    </variable>
    <variable id="question(havePreferredAirline)">
      <value>[
        whether(havePreferredAirline(user)), answered-by(airline), optional, ask(Do you have a preferred airline?),
        means(I have a preferred airline), denial(I have no preferred airline)
      ]</value>
    </variable>
    <variable id="question(airline)">
      <value>[
        kind(airline), individual(A1), only-if(havePreferredAirline(yes)), optional, called([airline]),
        ask(Which airline?), check(On @airline?), means(I want to fly with @airline),
        indifferent(I have no preferred airline)
      ]</value>
    </variable>

    <!-- About the flights on offer. These give only the words for a fragment's full sentence. -->
    <variable id="question(book)">
      <value>[means(I want that flight), denial(I do not want that flight)]</value>
    </variable>
    <variable id="question(choose)">
      <value>[means(I want the flight[ on @carrier][ at @time][ for $@price])]</value>
    </variable>
    <variable id="question(flight)">
      <value>[means(there is such a flight), denial(there is no such flight)]</value>
    </variable>
    <variable id="question(available)">
      <value>[means(there is a flight[ on @departure_date]), denial(there is no flight[ on @departure_date])]</value>
    </variable>
    <variable id="question(price)">
      <value>[ask(How much is the flight?), means(the flight costs $@price)]</value>
    </variable>
    <variable id="question(time)">
      <value>[ask(When does the flight leave?), means(the flight leaves at @time)]</value>
    </variable>
    <variable id="question(place)"><value>[ask(Where does the flight go?)]</value></variable>
    <variable id="question(carrier)">
      <value>[ask(Which airline is the flight with?), means(the flight is with @carrier)]</value>
    </variable>
    <variable id="question(stops)">
      <value>[ask(How many stops does it make?), means(the flight makes @stops stop(s))]</value>
    </variable>
  </initialstate>
</domain>
