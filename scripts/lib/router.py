"""A stand-in for a home router's UPnP service, for scripts/try-network.

Usage: router.py INSIDE_ADDRESS OUTSIDE_ADDRESS POLICY
It forwards each UDP port that it grants, and prints each request. The policies:
  grant       grants any port
  refuse      error 606 for any port
  no-address  an empty outside address
  failing     error 501 in place of the outside address
  taken       error 718 for the first port that is asked for
  permanent   error 402 for a lease that is not 0
  idle-first  lists a service with no connection before the one that works
"""

import re
import select
import socket
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

INSIDE, OUTSIDE, POLICY = sys.argv[1:]
SERVICE = "urn:schemas-upnp-org:service:WANIPConnection:1"
ACTIONS = {
    "AddPortMapping": "RemoteHost ExternalPort Protocol InternalPort InternalClient Enabled "
    "PortMappingDescription LeaseDuration",
    "DeletePortMapping": "RemoteHost ExternalPort Protocol",
}
IDLE = """<service><serviceType>urn:schemas-upnp-org:service:WANPPPConnection:1</serviceType>
<SCPDURL>/actions</SCPDURL><controlURL>/idle</controlURL></service>"""
DEVICE = f"""<root><device><serviceList>{IDLE * (POLICY == "idle-first")}<service><serviceType>{SERVICE}</serviceType>
<SCPDURL>/actions</SCPDURL><controlURL>/control</controlURL></service></serviceList></device></root>"""
FAULT = """<s:Fault><detail><UPnPError><errorCode>{}</errorCode>
<errorDescription>No</errorDescription></UPnPError></detail></s:Fault>"""


def error_for(action, given, path):
    if action == "GetExternalIPAddress":
        return 501 if POLICY == "failing" else None
    if action == "AddPortMapping":
        if path == "/idle" or POLICY == "refuse":
            return 606
        if POLICY == "taken" and given["ExternalPort"] == given["InternalPort"]:
            return 718
        if POLICY == "permanent" and given["LeaseDuration"] != "0":
            return 402
    return None


def describe_actions():
    argument = "<argument><name>New{}</name><direction>in</direction></argument>".format
    actions = "".join(
        f"<action><name>{name}</name><argumentList>{''.join(map(argument, arguments.split()))}"
        "</argumentList></action>"
        for name, arguments in ACTIONS.items()
    )
    return f"<scpd><actionList>{actions}</actionList></scpd>"


def udp(address):
    bound = socket.socket(type=socket.SOCK_DGRAM)
    bound.bind(address)
    return bound


def answer_searches():
    searches = udp(("", 1900))
    group = socket.inet_aton("239.255.255.250") + socket.inet_aton(INSIDE)
    searches.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP, group)
    while True:
        _, asker = searches.recvfrom(1500)
        answer = f"HTTP/1.1 200 OK\r\nLOCATION: http://{INSIDE}:5000/device\r\n\r\n"
        searches.sendto(answer.encode(), asker)


def forward(outer, host):
    inner, guest = udp((INSIDE, 0)), None
    while True:
        for ready in select.select([outer, inner], [], [])[0]:
            packet, sender = ready.recvfrom(1500)
            if ready is outer:
                guest = sender
                inner.sendto(packet, host)
            else:
                outer.sendto(packet, guest)


class Requests(BaseHTTPRequestHandler):
    def do_GET(self):
        self.answer(200, DEVICE if self.path == "/device" else describe_actions())

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        given = dict(re.findall(r"<New(\w+)>([^<]*)<", body))
        action = self.headers["SOAPAction"].strip('"').split("#")[1]
        print(action, given.get("Protocol", ""), given.get("ExternalPort", ""), flush=True)
        status, outside = 200, "" if POLICY == "no-address" or self.path == "/idle" else OUTSIDE
        result = f"""<u:{action}Response xmlns:u="{SERVICE}">
<NewExternalIPAddress>{outside}</NewExternalIPAddress></u:{action}Response>"""
        if error := error_for(action, given, self.path):
            status, result = 500, FAULT.format(error)
        elif action == "AddPortMapping":
            outer = udp((OUTSIDE, int(given["ExternalPort"])))
            host = given["InternalClient"], int(given["InternalPort"])
            threading.Thread(target=forward, args=(outer, host), daemon=True).start()
        namespace = "http://schemas.xmlsoap.org/soap/envelope/"
        self.answer(status, f'<s:Envelope xmlns:s="{namespace}"><s:Body>{result}</s:Body></s:Envelope>')

    def answer(self, status, text):
        self.send_response(status)
        self.send_header("Content-Length", len(text))
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass


# The server would otherwise look its own name up.
socket.getfqdn = lambda name: name
server = HTTPServer((INSIDE, 5000), Requests)
threading.Thread(target=answer_searches, daemon=True).start()
print("Ready", flush=True)
server.serve_forever()
