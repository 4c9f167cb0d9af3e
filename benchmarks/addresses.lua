-- Spins at the given paths, each as if a proxy had passed it on from one of so many IPv6 networks.
local networks, paths, sent = 0, {}, 0

function init(args)
  networks = tonumber(args[1])
  for index = 2, #args do paths[#paths + 1] = args[index] end
end

function request()
  sent = sent + 1
  local headers = {}
  if networks > 0 then
    local network = sent % networks
    headers["X-Forwarded-For"] =
      string.format("2001:db8:%x:%x::1", math.floor(network / 65536), network % 65536)
  end
  return wrk.format("POST", paths[sent % #paths + 1], headers, '{"bet": "odd"}')
end

function done(summary)
  print(summary.requests, summary.errors.status)
end
