<!-- Booking a flight, in the style of the DARPA COMMUNICATOR systems. See docs/flights.md. -->
<domain>
  <import href="probdial:nsu"/>
  <import href="probdial:form"/>
  <import href="questions.xml"/>
  <import href="timetable.xml"/>
  <import href="nlu-trip.xml"/>
  <import href="nlu-offers.xml"/>
  <import href="nlu-system.xml"/>
  <import href="policy.xml"/>
  <import href="nlg.xml"/>
</domain>
