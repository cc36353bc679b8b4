<!-- The same policy, told only the classifier's likeliest class. -->
<domain>
  <import href="../../domains/flights/flights.xml"/>
  <settings><nsu-classes>top</nsu-classes></settings>
</domain>
