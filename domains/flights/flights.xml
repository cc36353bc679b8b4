<!-- Booking a flight, in the style of the DARPA COMMUNICATOR systems. See docs/flights.md. -->
<domain>
  <import href="probdial:nsu"/>
  <import href="probdial:form"/>
  <import href="questions.xml"/>
  <import href="timetable.xml"/>

  <!-- Both speakers are parsed alike. A mention that no rule claims is placed by the question under discussion. -->
  <import href="nlu/places.xml"/>
  <import href="nlu/dates.xml"/>
  <import href="nlu/party.xml"/>
  <import href="nlu/preferences.xml"/>
  <import href="nlu/offers.xml"/>
  <import href="nlu/system.xml"/>

  <import href="policy.xml"/>
  <import href="offers.xml"/>
  <import href="nlg.xml"/>
</domain>
