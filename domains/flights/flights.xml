<!-- Booking a flight, in the style of the DARPA COMMUNICATOR systems. See README.md in this folder. -->
<domain>
  <import href="questions.xml"/>
  <import href="objections.xml"/>
  <import href="timetable.xml"/>
  <import href="offers.xml"/>
  <import href="user.xml"/>
  <import href="recordings.xml"/>
</domain>
