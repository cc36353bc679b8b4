<!-- For the set `tables` of ../shared/real. `npm run train:domains` makes the learnt file. -->
<domain language="en-US">
  <settings>
    <readings file="tables.readings.json"/>
  </settings>
  <task id="table">
    <question id="date" kind="date"><ask>Which day would you like?</ask><called>date</called></question>
    <question id="time" kind="time"><ask>What time?</ask><called>time</called></question>
    <question id="people" kind="number"><ask>For how many?</ask><called>people</called></question>
    <question id="name" kind="name"><ask>Under what name?</ask><called>name</called></question>
    <done>Your table is booked.</done>
  </task>
</domain>
