<!-- Booking a flight, in the style of the DARPA COMMUNICATOR systems. See docs/flights.md. -->
<domain>
  <import href="questions.xml"/>
</domain>
